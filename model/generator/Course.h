// The broad sweep of a road: loops over a coarse lattice, so that it visits the whole map.
#pragma once

#include "model/generator/Landscape.h"

namespace ravelin {

/// From the left edge to the right one in straight legs, off the other edges, never touching
/// itself.
Cells plotCourse(CellRect map, Random& random);

} // namespace ravelin
