// Paints any part of a landscape, on or off the map.
#pragma once

#include "views/terrain/Landscape.h"

#include <QImage>

namespace ravelin {

/// A tile changes the picture no further than this many cells away.
constexpr int terrainReach = 4;

/// An opaque RGB32 picture of `pixels`, where pixel 0,0 is the corner of cell 0,0 and a cell is
/// `cellPixels` wide. Neighbouring rectangles join without a seam. Safe on any thread.
QImage paintTerrain(const Landscape& landscape, const QRect& pixels, int cellPixels);

} // namespace ravelin
