// Everything that the look of the ground depends on.
#pragma once

#include "model/level/Biome.h"
#include "model/map/Tile.h"

#include <QList>
#include <QPolygonF>

namespace ravelin {

struct Landscape {
    TileGrid tiles;
    /// Drawn routes, in cells: the centre of cell 0,0 is 0.5,0.5. They may begin off the map.
    QList<QPolygonF> routes;
    /// Empty when the level has no town.
    CellRect town;
    Biome biome = Biome::Meadow;
    std::uint32_t seed = 0;
};

} // namespace ravelin
