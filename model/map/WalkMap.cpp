#include "model/map/WalkMap.h"

namespace ravelin {

WalkMap::WalkMap(const TileGrid& tiles, int (*weightOf)(Tile))
    : m_bounds(tiles.bounds()),
      m_weights(static_cast<std::size_t>(stride()) * (tiles.height() + 2)) {
    std::array<std::uint8_t, 256> weights{};
    for (const Tile tile : allTiles) {
        weights[static_cast<std::size_t>(tile)] = weightOf(tile);
    }
    m_bounds.forEach(
        [&](Cell cell) { setWeight(cell, weights[static_cast<std::size_t>(tiles[cell])]); });
}

} // namespace ravelin
