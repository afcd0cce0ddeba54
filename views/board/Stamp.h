// A picture made ready for the blend loop: one size, one rotation, no transparent margins.
#pragma once

#include "views/board/Raster.h"

#include <array>
#include <vector>

namespace ravelin {

class Stamp {
public:
    static constexpr int opaque = 256;

    /// As many pixels of a row as fill a vector register.
    struct alignas(32) Block : std::array<QRgb, 8> {};

    /// Of a block's first pixel, from the pivot.
    struct Offset {
        std::int16_t x;
        std::int16_t y;
    };

    /// `image` is premultiplied, and `pivot` is the pixel of it that lands on the drawn place.
    Stamp(const QImage& image, QPoint pivot);

    void draw(const Raster& target, QPoint at, int opacity = opaque) const;

    /// Around its pivot.
    const QRect& bounds() const { return m_bounds; }

    std::size_t bytes() const { return m_blocks.capacity() * (sizeof(Block) + sizeof(Offset)); }

private:
    void drawClipped(const Raster& target, QPoint at, std::size_t index, int opacity) const;

    QRect m_bounds;
    /// One flat list, because rows of changing length would defeat the branch predictor.
    std::vector<Block> m_blocks;
    std::vector<Offset> m_offsets;
    /// For each row of the bounds, and then their end, the index of the first block in or below it.
    std::vector<std::uint32_t> m_rowStarts;
};

} // namespace ravelin
