// New levels from templates, and changing a level's size.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

enum class Template { Empty, Road, Maze, Town, Siege };

/// Every template but the empty one can be played from this size up.
constexpr int smallestTemplate = 8;

Level levelFromTemplate(Template kind, int width, int height);

/// `anchor` is 0, 1 or 2 each way: which side or the middle stays where it is. The town and the
/// routes move with the tiles. A town is cut to the new map, and goes if none of it is left.
void resize(Level& level, int width, int height, Cell anchor);

/// Moved, and if need be shrunk, so that it lies on the map.
CellRect keptWithin(CellRect area, CellRect map);

} // namespace ravelin
