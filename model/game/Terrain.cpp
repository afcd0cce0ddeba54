#include "model/game/Terrain.h"

namespace ravelin {

Terrain::Terrain(TileGrid tiles, FlowField field, PerSide<std::vector<Cell>> goals)
    : m_tiles(std::make_shared<const TileGrid>(std::move(tiles))),
      m_map(field.map()),
      m_goals(std::move(goals)) {
    m_ways.player.field = std::make_shared<const FlowField>(
        m_goals.player.empty() ? FlowField() : FlowField(m_map, m_goals.player));
    m_ways.rival.field = std::make_shared<const FlowField>(std::move(field));
}

Terrain::Terrain(const Terrain& before, std::shared_ptr<const TileGrid> tiles, WalkMap map)
    : m_tiles(std::move(tiles)), m_map(std::move(map)), m_goals(before.m_goals) {
    for (const Side side : bothSides) {
        m_ways[side].field = before.latestField(side);
    }
}

std::shared_ptr<const FlowField> Terrain::latestField(Side side) const {
    const std::scoped_lock lock(m_fieldMutex);
    return m_ways[side].field;
}

const FlowField& Terrain::field(Side side) const {
    Ways& ways = m_ways[side];
    std::call_once(ways.hasField, [&] {
        if (!m_goals[side].empty() && ways.field->map() != m_map) {
            auto repaired = std::make_shared<const FlowField>(*ways.field, m_map, m_goals[side]);
            const std::scoped_lock lock(m_fieldMutex);
            ways.field.swap(repaired);
        }
    });
    return *ways.field;
}

const Chokepoints& Terrain::chokepoints(Side side) const {
    Ways& ways = m_ways[side];
    std::call_once(ways.hasChokepoints, [&] { ways.chokepoints.emplace(m_map, m_goals[side]); });
    return *ways.chokepoints;
}

} // namespace ravelin
