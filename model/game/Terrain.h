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
    /// Other tiles and towers on the same level.
    Terrain(const Terrain& before, std::shared_ptr<const TileGrid> tiles, WalkMap map);

    const TileGrid& tiles() const { return *m_tiles; }
    const std::shared_ptr<const TileGrid>& sharedTiles() const { return m_tiles; }
    const WalkMap& map() const { return m_map; }
    const std::vector<Cell>& goals(Side side) const { return m_goals[side]; }
    /// Both are worked out when first asked for, so a row of builds with no walker about needs
    /// only the last field. That takes time by what differs from the latest that was worked out.
    const FlowField& field(Side side) const;
    const Chokepoints& chokepoints(Side side) const;

private:
    struct Ways {
        /// An earlier terrain's, until this one's has been worked out.
        std::shared_ptr<const FlowField> field;
        std::once_flag hasField;
        std::optional<Chokepoints> chokepoints;
        std::once_flag hasChokepoints;
    };

    std::shared_ptr<const FlowField> latestField(Side side) const;

    std::shared_ptr<const TileGrid> m_tiles;
    WalkMap m_map;
    PerSide<std::vector<Cell>> m_goals;
    mutable PerSide<Ways> m_ways;
    /// Held only to copy or replace a field, so that a build never waits for another thread's.
    mutable std::mutex m_fieldMutex;
};

} // namespace ravelin
