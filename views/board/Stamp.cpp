#include "views/board/Stamp.h"

#include <algorithm>
#include <span>

namespace ravelin {
namespace {

using Block = Stamp::Block;

constexpr int blockPixels = sizeof(Block) / sizeof(QRgb);
constexpr int blockLanes = 2 * blockPixels;

Word* wordsOf(QRgb* pixels) {
    return reinterpret_cast<Word*>(pixels);
}

const Word* wordsOf(const QRgb* pixels) {
    return reinterpret_cast<const Word*>(pixels);
}

/// Both channels, times `share` of 256.
constexpr std::uint16_t scaledLane(std::uint16_t lane, std::uint16_t share) {
    const auto low = static_cast<std::uint16_t>((lane & 0xffU) * share);
    const auto high = static_cast<std::uint16_t>((lane >> 8U) * share);
    return (low >> 8U) | (high & 0xff00U);
}

// Left rolled up, each loop over a block is what the compiler turns into single instructions.
[[gnu::always_inline]] inline void blend(QRgb* __restrict target, const Block& colours) {
    Block clearness;
#pragma GCC unroll 1
    for (int pixel = 0; pixel < blockPixels; ++pixel) {
        const QRgb share = 256 - (colours[pixel] >> 24U);
        clearness[pixel] = share | (share << 16U);
    }
    Word* below = wordsOf(target);
    const Word* above = wordsOf(colours.data());
    const Word* through = wordsOf(clearness.data());
#pragma GCC unroll 1
    for (int lane = 0; lane < blockLanes; ++lane) {
        below[lane] = above[lane] + scaledLane(below[lane], through[lane]);
    }
}

[[gnu::always_inline]] inline Block fadedBlock(const Block& colours, std::uint16_t opacity) {
    Block result;
#pragma GCC unroll 1
    for (int lane = 0; lane < blockLanes; ++lane) {
        wordsOf(result.data())[lane] = scaledLane(wordsOf(colours.data())[lane], opacity);
    }
    return result;
}

RAVELIN_VECTORISED void blendBlocks(QRgb* pivot, std::ptrdiff_t stride,
                                    std::span<const Block> blocks, const Stamp::Offset* offset,
                                    int opacity) {
    if (opacity == Stamp::opaque) {
        for (const Block& block : blocks) {
            blend(pivot + offset->y * stride + offset->x, block);
            ++offset;
        }
        return;
    }
    for (const Block& block : blocks) {
        blend(pivot + offset->y * stride + offset->x, fadedBlock(block, opacity));
        ++offset;
    }
}

} // namespace

Stamp::Stamp(const QImage& image, QPoint pivot) {
    const auto shows = [](QRgb pixel) { return qAlpha(pixel) > 2; };
    for (int y = 0; y < image.height(); ++y) {
        m_rowStarts.push_back(m_blocks.size());
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const QRgb* end = row + image.width();
        for (const QRgb* next = std::find_if(row, end, shows); next != end;) {
            const QPoint offset = QPoint(static_cast<int>(next - row), y) - pivot;
            const std::ptrdiff_t count = std::min<std::ptrdiff_t>(blockPixels, end - next);
            std::copy_n(next, count, m_blocks.emplace_back().begin());
            m_offsets.push_back(
                {static_cast<std::int16_t>(offset.x()), static_cast<std::int16_t>(offset.y())});
            next = std::find_if(next + count, end, shows);
        }
    }
    m_rowStarts.push_back(m_blocks.size());
    m_bounds = QRect(-pivot, image.size() + QSize(blockPixels, 0));
    m_blocks.shrink_to_fit();
    m_offsets.shrink_to_fit();
}

void Stamp::draw(const Raster& target, QPoint at, int opacity) const {
    const QRect place = m_bounds.translated(at);
    const auto startOf = [&](int y) {
        return m_rowStarts[std::min(y - place.top(), place.height())];
    };
    if (place.top() >= target.height) {
        return;
    }
    const std::size_t first = place.top() >= 0 ? 0 : startOf(0);
    const std::size_t end =
        place.bottom() < target.height ? m_blocks.size() : startOf(target.height);
    if (place.left() >= 0 && place.right() < target.width) {
        blendBlocks(target.row(at.y()) + at.x(), target.stride,
                    std::span(m_blocks).subspan(first, end - first), m_offsets.data() + first,
                    opacity);
    } else if (place.right() >= 0 && place.left() < target.width) {
        for (std::size_t index = first; index < end; ++index) {
            drawClipped(target, at, index, opacity);
        }
    }
}

void Stamp::drawClipped(const Raster& target, QPoint at, std::size_t index, int opacity) const {
    const int x = at.x() + m_offsets[index].x;
    const int first = std::max(-x, 0);
    const int count = std::min(blockPixels, target.width - x) - first;
    if (count <= 0) {
        return;
    }
    const Block colours = fadedBlock(m_blocks[index], opacity);
    QRgb* pixels = target.row(at.y() + m_offsets[index].y) + (x + first);
    if (count == blockPixels) {
        blend(pixels, colours);
        return;
    }
    Block below{};
    std::copy_n(pixels, count, below.begin() + first);
    blend(below.data(), colours);
    std::copy_n(below.begin() + first, count, pixels);
}

} // namespace ravelin
