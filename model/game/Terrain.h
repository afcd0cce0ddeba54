// The ground as walkers find it now. It is never changed, only replaced, so games can share it.
#pragma once

#include "model/game/Side.h"
#include "model/map/Chokepoints.h"
#include "model/map/FlowField.h"

#include <memory>
#include <mutex>

namespace ravelin {

class Terrain {
public:
    /// With nothing built. `goals` are where each side's walkers go, and `field` is the rival's.
    Terrain(TileGrid tiles, FlowField field, PerSide<std::vector<Cell>> goals);
    /// Other tiles and towers on the same level. It takes time by what differs from `before`.
    Terrain(const Terrain& before, std::shared_ptr<const TileGrid> tiles, WalkMap map);

    const TileGrid& tiles() const { return *m_tiles; }
    const std::shared_ptr<const TileGrid>& sharedTiles() const { return m_tiles; }
    const WalkMap& map() const { return m_fields.rival.map(); }
    const std::vector<Cell>& goals(Side side) const { return m_goals[side]; }
    const FlowField& field(Side side) const { return m_fields[side]; }

    /// Worked out when first asked for.
    const Chokepoints& chokepoints(Side side) const;

private:
    std::shared_ptr<const TileGrid> m_tiles;
    PerSide<std::vector<Cell>> m_goals;
    PerSide<FlowField> m_fields;
    mutable PerSide<std::optional<Chokepoints>> m_chokepoints;
    mutable std::mutex m_chokepointsMutex;
};

} // namespace ravelin
