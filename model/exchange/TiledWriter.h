// Writes a level as a Tiled map that shows our tiles, and that comes back from Tiled whole.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

QByteArray encodeTmx(const Level& level);

/// Tiled's JSON cannot embed a picture, so the map names them in this folder beside it. It opens
/// whole without them.
constexpr QStringView tilePictureFolder = u"ravelin-tiles";
QByteArray encodeTmj(const Level& level);
QByteArray pngOf(Tile tile);

} // namespace ravelin
