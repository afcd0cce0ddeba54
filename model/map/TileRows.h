// A tile grid as rows of codes, such as "0,2,2,5".
#pragma once

#include "model/base/TextLines.h"
#include "model/map/Tile.h"

#include <vector>

namespace ravelin {

/// Each number is a tile's code plus `shift`, which is 0 or 1.
QByteArray codesOfRow(const TileGrid& tiles, int y, int shift = 0);

std::vector<QString> toLines(const TileGrid& tiles);

/// Throws a FileError for an unknown code, rows of unequal length, or a map past the limit.
void fromLines(const std::vector<TextLine>& rows, TileGrid& tiles);

/// Throws a FileError that names the limit.
void requireMapSize(std::int64_t width, std::int64_t height, int line = 0);

} // namespace ravelin
