// A map in one colour for each tile, for where it is too small for its art.
#pragma once

#include "model/level/Biome.h"
#include "model/map/Tile.h"

#include <QImage>

namespace ravelin {

QColor colourOf(Tile tile, Biome biome = Biome::Meadow);

/// In RGB32, with a pixel for each cell; or if that is more than `most`, with the mean of the cells
/// under each pixel.
QImage flatPicture(const TileGrid& tiles, QSize most, Biome biome = Biome::Meadow);

} // namespace ravelin
