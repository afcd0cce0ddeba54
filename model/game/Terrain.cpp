#include "model/game/Terrain.h"

namespace ravelin {

Terrain::Terrain(TileGrid tiles, FlowField field, PerSide<std::vector<Cell>> goals)
    : m_tiles(std::make_shared<const TileGrid>(std::move(tiles))), m_goals(std::move(goals)) {
    if (!m_goals.player.empty()) {
        m_fields.player = FlowField(field.map(), m_goals.player);
    }
    m_fields.rival = std::move(field);
}

Terrain::Terrain(const Terrain& before, std::shared_ptr<const TileGrid> tiles, WalkMap map)
    : m_tiles(std::move(tiles)), m_goals(before.m_goals) {
    if (!m_goals.player.empty()) {
        m_fields.player = FlowField(before.m_fields.player, map, m_goals.player);
    }
    m_fields.rival = FlowField(before.m_fields.rival, std::move(map), m_goals.rival);
}

const Chokepoints& Terrain::chokepoints(Side side) const {
    const std::lock_guard lock(m_chokepointsMutex);
    if (!m_chokepoints[side]) {
        m_chokepoints[side].emplace(map(), m_goals[side]);
    }
    return *m_chokepoints[side];
}

} // namespace ravelin
