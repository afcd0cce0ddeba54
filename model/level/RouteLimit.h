// The limit on all of a level's drawn routes together, which are followed cell by cell on loading.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

/// Throws a FileError that names the limit.
void requireRoutesWithinLimit(const Level& level);

} // namespace ravelin
