#include "model/map/WalkMap.h"

namespace ravelin {

WalkMap::WalkMap(const TileGrid& tiles)
    : m_bounds(tiles.bounds()),
      m_weights(static_cast<std::size_t>(stride()) * (tiles.height() + 2)) {
    m_bounds.forEach([&](Cell cell) { setWeight(cell, walkWeight(tiles[cell])); });
}

} // namespace ravelin
