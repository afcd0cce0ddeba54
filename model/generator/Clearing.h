// The maps of mazes and towns: an irregular open field with obstacles, mud and water.
#pragma once

#include "model/base/Random.h"
#include "model/level/Level.h"

namespace ravelin {

/// For both, the level's tiles are all ground to begin with.
void layMaze(Level& level, Random& random);
void layTown(Level& level, Random& random);

} // namespace ravelin
