#include "views/board/Aberration.h"

#include <algorithm>
#include <cmath>

namespace ravelin {
namespace {

/// The frame's sides lie at 1. Beyond the first, colours part halfway; beyond the second, fully.
constexpr double clearRadius = 0.72;
constexpr double fringeRadius = 1.04;
/// The top and bottom are nearer to the middle than the sides are.
constexpr double topRadius = 0.56;

/// Red comes from `inward` pixels to the right, and blue from as far to the left.
RAVELIN_VECTORISED void part(QRgb* __restrict row, const QRgb* own, std::ptrdiff_t count,
                             std::ptrdiff_t inward, bool isFull) {
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        const QRgb parted =
            (own[x] & 0xff00ff00U) | (own[x + inward] & 0xff0000U) | (own[x - inward] & 0xffU);
        row[x] = isFull ? parted : meanOf(parted, own[x]);
    }
}

} // namespace

void Aberration::applyTo(const Raster& frame, int y, int distance) {
    const int width = frame.width;
    const double down = topRadius * ((2.0 * y + 1) / frame.height - 1);
    const auto pixelsBeyond = [&](double radius) {
        const double share = std::max(1 - std::sqrt(radius * radius - down * down), 0.0);
        return static_cast<int>(share * width / 2);
    };
    const int edge = pixelsBeyond(clearRadius);
    const int corner = pixelsBeyond(fringeRadius);

    m_original.resize(width + 2 * distance);
    QRgb* own = &m_original[distance];
    QRgb* row = frame.row(y);
    const int read = std::min(edge + distance, width);
    std::copy_n(row, read, own);
    std::copy_n(row + width - read, read, own + width - read);
    std::fill_n(own - distance, distance, row[0]);
    std::fill_n(own + width, distance, row[width - 1]);

    part(row, own, corner, distance, true);
    part(row + corner, own + corner, edge - corner, distance, false);
    part(row + width - edge, own + width - edge, edge - corner, -distance, false);
    part(row + width - corner, own + width - corner, corner, -distance, true);
}

} // namespace ravelin
