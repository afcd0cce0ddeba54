// The map of a siege: two walled castles in a ring of lava, each half the image of the other.
#pragma once

#include "model/base/Random.h"
#include "model/level/Level.h"

namespace ravelin {

void layBattlefield(Level& level, Random& random);

} // namespace ravelin
