#include "model/map/WalkMap.h"

namespace ravelin {

WalkMap::WalkMap(const TileGrid& tiles, int (*weightOf)(Tile))
    : m_bounds(tiles.bounds()),
      m_weights(static_cast<std::size_t>(stride()) * (tiles.height() + 2)) {
    std::array<std::uint8_t, 256> weights{};
    for (const Tile tile : allTiles) {
        weights[std::to_underlying(tile)] = weightOf(tile);
    }
    auto row = tiles.values().begin();
    for (int y = 0; y < tiles.height(); ++y, row += tiles.width()) {
        std::transform(row, row + tiles.width(), m_weights.begin() + indexOf({0, y}),
                       [&](Tile tile) { return weights[std::to_underlying(tile)]; });
    }
}

std::vector<WalkMap::Index> WalkMap::differencesFrom(const WalkMap& other) const {
    std::vector<Index> cells;
    for (Index row = 0; row < size(); row += stride()) {
        // Most rows are equal, and comparing a whole row is far quicker.
        const auto first = m_weights.begin() + row;
        if (std::equal(first, first + stride(), other.m_weights.begin() + row)) {
            continue;
        }
        for (Index cell = row; cell < row + stride(); ++cell) {
            if (weight(cell) != other.weight(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

} // namespace ravelin
