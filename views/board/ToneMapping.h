// A film's response to light: deeper shadows, richer middle tones, and highlights that never clip.
#pragma once

#include "views/board/Raster.h"

#include <vector>

namespace ravelin {

class ToneMapping {
public:
    /// `pivot` holds each channel's level that stays as it is. Those below darken; those above
    /// lighten.
    void prepare(const Raster& frame, QRgb pivot);
    void applyTo(QRgb* row) const;

private:
    /// Once for each pixel of a row.
    std::vector<QRgb> m_pivots;
};

} // namespace ravelin
