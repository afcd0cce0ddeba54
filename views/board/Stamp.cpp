#include "views/board/Stamp.h"

#include <array>
#include <cstring>

namespace ravelin {
namespace {

/// Runs are padded to this many pixels, which fill one vector register.
constexpr int blockPixels = 4;

/// Works on 16-bit lanes, two channels in each, which every vector unit can multiply.
template <int count>
void blend(QRgb* target, const QRgb* colours, const QRgb* clearness) {
    using Lanes = std::array<std::uint16_t, std::size_t{2} * count>;
    Lanes below;
    Lanes above;
    Lanes through;
    std::memcpy(below.data(), target, sizeof(Lanes));
    std::memcpy(above.data(), colours, sizeof(Lanes));
    std::memcpy(through.data(), clearness, sizeof(Lanes));
    // Left rolled up, this is what the compiler turns into single vector instructions.
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < below.size(); ++lane) {
        const auto low = static_cast<std::uint16_t>((below[lane] & 0xffU) * through[lane]);
        const auto high = static_cast<std::uint16_t>((below[lane] >> 8U) * through[lane]);
        below[lane] = above[lane] + ((low >> 8U) | (high & 0xff00U));
    }
    std::memcpy(target, below.data(), sizeof(Lanes));
}

} // namespace

Stamp::Stamp(const QImage& image, QPoint pivot) {
    const auto shows = [](QRgb pixel) { return qAlpha(pixel) > 2; };
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const QRgb* begin = std::find_if(row, row + image.width(), shows);
        const QRgb* end = row + image.width();
        while (end > begin && !shows(end[-1])) {
            --end;
        }
        if (begin == end) {
            continue;
        }
        const int length =
            static_cast<int>(end - begin + blockPixels - 1) / blockPixels * blockPixels;
        const Run run{QPoint(static_cast<int>(begin - row), y) - pivot, length,
                      static_cast<int>(m_colours.size())};
        m_runs.push_back(run);
        m_bounds |= QRect(run.offset, QSize(length, 1));
        m_colours.insert(m_colours.end(), begin, end);
        m_colours.resize(run.first + length);
    }
    m_clearness.reserve(m_colours.size());
    for (const QRgb colour : m_colours) {
        m_clearness.push_back((256U - qAlpha(colour)) * 0x10001U);
    }
}

void Stamp::draw(const Target& target, QPoint at) const {
    const QRect place = m_bounds.translated(at);
    const QRgb* const colours = m_colours.data();
    const QRgb* const clearness = m_clearness.data();
    QRgb* const pixels = target.pixels;
    const std::ptrdiff_t stride = target.stride;
    if (place.left() >= 0 && place.top() >= 0 && place.right() < target.width &&
        place.bottom() < target.height) {
        for (const Run run : m_runs) {
            QRgb* out = pixels + (at.y() + run.offset.y()) * stride + at.x() + run.offset.x();
            for (int done = 0; done < run.length; done += blockPixels) {
                blend<blockPixels>(out + done, colours + run.first + done,
                                   clearness + run.first + done);
            }
        }
        return;
    }
    if (!place.intersects({0, 0, target.width, target.height})) {
        return;
    }
    for (const Run run : m_runs) {
        const QPoint start = at + run.offset;
        if (start.y() < 0 || start.y() >= target.height) {
            continue;
        }
        const int end = std::min(run.length, target.width - start.x());
        for (int done = std::max(0, -start.x()); done < end; ++done) {
            blend<1>(pixels + start.y() * stride + start.x() + done, colours + run.first + done,
                     clearness + run.first + done);
        }
    }
}

} // namespace ravelin
