#include "views/board/ToneMapping.h"

namespace ravelin {
namespace {

/// Steeper than before around the pivot, and flatter toward black and white, which stay as they
/// are.
RAVELIN_VECTORISED void tone(uchar* __restrict levels, const uchar* pivots, std::ptrdiff_t count) {
    constexpr uchar softness = 8;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const uchar level = levels[index];
        const uchar higher = std::max(level, pivots[index]);
        const uchar toe = std::min<uchar>(higher - level, level);
        const uchar shoulder = std::min<uchar>(higher - pivots[index], 255 - level);
        levels[index] = level - toe / softness + shoulder / softness;
    }
}

} // namespace

void ToneMapping::prepare(const Raster& frame, QRgb pivot) {
    m_pivots.assign(frame.width, pivot);
}

void ToneMapping::applyTo(QRgb* row) const {
    tone(bytesOf(row), reinterpret_cast<const uchar*>(m_pivots.data()),
         std::ssize(m_pivots) * sizeof(QRgb));
}

} // namespace ravelin
