// The map of a road level: a winding road, pads at its bends, and ponds, woods and rocks.
#pragma once

#include "model/base/Random.h"
#include "model/level/Level.h"

namespace ravelin {

/// The level's tiles are all ground to begin with.
void layCountryside(Level& level, Random& random);

} // namespace ravelin
