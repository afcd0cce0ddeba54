#include "model/game/Terrain.h"

namespace ravelin {

Terrain::Terrain(TileGrid tiles, std::span<const Cell> blocked, PerSide<std::vector<Cell>> goals)
    : m_tiles(std::move(tiles)), m_goals(std::move(goals)) {
    WalkMap map(m_tiles);
    for (const Cell cell : blocked) {
        map.setWeight(cell, 0);
    }
    if (!m_goals.player.empty()) {
        m_fields.player = FlowField(map, m_goals.player);
    }
    m_fields.rival = FlowField(std::move(map), m_goals.rival);
}

const Chokepoints& Terrain::chokepoints(Side side) const {
    const std::lock_guard lock(m_chokepointsMutex);
    if (!m_chokepoints[side]) {
        m_chokepoints[side].emplace(map(), m_goals[side]);
    }
    return *m_chokepoints[side];
}

} // namespace ravelin
