// Bends a road of straight legs, a stretch at a time, until it looks worn in rather than ruled.
#pragma once

#include "model/generator/Landscape.h"

namespace ravelin {

/// The ends stay where they are. The road keeps off the map's edge and never touches itself.
Cells meander(Cells road, CellRect map, Random& random);

} // namespace ravelin
