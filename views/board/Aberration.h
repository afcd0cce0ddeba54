// Parts red from blue toward a frame's sides, as a simple lens does. The middle stays as it is.
#pragma once

#include "views/board/Raster.h"

#include <vector>

namespace ravelin {

class Aberration {
public:
    /// In the corners, red moves `distance` pixels outward and blue as far inward.
    void applyTo(const Raster& frame, int y, int distance);

private:
    /// The row in hand as it was, with its end pixels repeated.
    std::vector<QRgb> m_original;
};

} // namespace ravelin
