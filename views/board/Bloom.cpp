#include "views/board/Bloom.h"

#include <algorithm>

namespace ravelin {
namespace {

constexpr int layerMargin = 8;
constexpr int texelChannels = 4;
constexpr int sixteenths = 16;

Word* channelsOf(std::uint64_t* texels) {
    return reinterpret_cast<Word*>(texels);
}

const Word* channelsOf(const std::uint64_t* texels) {
    return reinterpret_cast<const Word*>(texels);
}

RAVELIN_VECTORISED void takeExcess(Word* __restrict excess, const uchar* first, const uchar* second,
                                   int count, uchar threshold, std::uint16_t gain) {
    for (int index = 0; index < count; ++index) {
        const uchar one = std::max(first[index], threshold) - threshold;
        const uchar other = std::max(second[index], threshold) - threshold;
        excess[index] = static_cast<uchar>(one + other) * gain;
    }
}

RAVELIN_VECTORISED void addPairs(std::uint64_t* __restrict sums, const std::uint64_t* texels,
                                 std::ptrdiff_t count) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        sums[index] = texels[2 * index] + texels[2 * index + 1];
    }
}

/// Blurs by 1, 2, 1 with the channels that lie `step` to either side.
RAVELIN_VECTORISED void smear(Word* __restrict result, const Word* source, std::ptrdiff_t count,
                              std::ptrdiff_t step) {
    for (std::ptrdiff_t index = step; index < count - step; ++index) {
        const auto sum = static_cast<std::uint16_t>(source[index - step] + 2 * source[index] +
                                                    source[index + step]);
        result[index] = sum / 4;
    }
}

/// Red and blue both lend some green, which makes fire orange and lightning azure.
RAVELIN_VECTORISED void mixGlow(QRgb* __restrict glow, const Word* halo, const Word* core,
                                std::ptrdiff_t count) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const auto level = [&](int channel) -> std::uint16_t {
            const std::ptrdiff_t at = texelChannels * index + channel;
            return static_cast<std::uint16_t>(2 * halo[at] + core[at]) / (3 * sixteenths);
        };
        const std::uint16_t blue = level(0);
        const std::uint16_t red = level(2);
        const std::uint16_t green = std::max<std::uint16_t>(level(1), (red + blue) * 3 / 8);
        glow[index] = static_cast<QRgb>(red << 16U | green << 8U | blue);
    }
}

RAVELIN_VECTORISED void doubleWidth(QRgb* __restrict wide, const QRgb* narrow,
                                    std::ptrdiff_t count) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const QRgb left = narrow[index];
        const QRgb right = narrow[index + 1];
        wide[2 * index] = left;
        wide[2 * index + 1] = meanOf(left, right);
    }
}

RAVELIN_VECTORISED void mixRows(uchar* __restrict mean, const uchar* one, const uchar* other,
                                std::ptrdiff_t count) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        mean[index] = halfwayBetween(one[index], other[index]);
    }
}

/// A channel gets no further than halfway to full, so that light ground keeps its detail.
RAVELIN_VECTORISED void addGlow(uchar* __restrict levels, const uchar* above, const uchar* below,
                                std::ptrdiff_t count) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const uchar room = halfwayBetween(255 - levels[index], 1) - 1;
        levels[index] += std::min(halfwayBetween(above[index], below[index]), room);
    }
}

} // namespace

std::ptrdiff_t Bloom::indexOf(int x, int y) const {
    return std::ptrdiff_t{y + layerMargin} * (m_size.width() + layerMargin) + x;
}

void Bloom::prepare(const Raster& frame, const Recipe& recipe, const std::vector<Light>& lights) {
    m_recipe = recipe;
    m_frameWidth = frame.width;
    m_size = {((frame.width - 1) >> recipe.coarseness) + 1,
              ((frame.height - 1) >> recipe.coarseness) + 1};
    m_halo.assign(indexOf(0, m_size.height() + layerMargin), 0);
    m_spare.resize(m_halo.size());
    gather(frame);
    for (const Light& light : lights) {
        splash(light);
    }
    blur();
}

void Bloom::gather(const Raster& frame) {
    const int side = 1 << m_recipe.coarseness;
    const int samples = 2 * side;
    const int gain =
        std::max(m_recipe.strength * sixteenths / ((255 - m_recipe.threshold) * samples), 1);
    const auto rowAt = [&](int y) { return bytesOf(frame.row(std::min(y, frame.height - 1))); };
    // Each halving of a row is written after the one before.
    std::vector<Texel> sums(std::size_t{2} * side * m_size.width());
    for (int y = 0; y < m_size.height(); ++y) {
        Texel* row = sums.data();
        takeExcess(channelsOf(row), rowAt(y * side + side / 4), rowAt(y * side + side * 3 / 4),
                   texelChannels * frame.width, m_recipe.threshold, gain);
        for (int count = side * m_size.width(); count > m_size.width(); count /= 2) {
            const bool isLast = count == 2 * m_size.width();
            addPairs(isLast ? &m_halo[indexOf(0, y)] : row + count, row, count / 2);
            row += count;
        }
    }
}

void Bloom::splash(const Light& light) {
    // Lights do not add up, or a great battle would be a white blot.
    constexpr int brightest = 170;
    const float side = 1 << m_recipe.coarseness;
    const float radius = std::max(light.radius / side, 1.F);
    const QPointF centre = QPointF(light.centre) / side - QPointF(0.5, 0.5);
    const QRect area = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius).toRect() &
                       QRect({}, m_size);
    const std::array levels{qBlue(light.colour), qGreen(light.colour), qRed(light.colour)};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF off = (QPointF(x, y) - centre) / radius;
            const double nearness = std::max(1 - QPointF::dotProduct(off, off), 0.0);
            const int share = static_cast<int>(nearness * nearness * light.strength * brightest);
            Word* channel = channelsOf(&m_halo[indexOf(x, y)]);
            for (const int level : levels) {
                *channel = std::max<int>(*channel, level * share / sixteenths);
                ++channel;
            }
        }
    }
}

void Bloom::blur() {
    const std::ptrdiff_t count = std::ssize(m_halo) * texelChannels;
    const std::ptrdiff_t down = (indexOf(0, 1) - indexOf(0, 0)) * texelChannels;
    for (std::ptrdiff_t step = 1; step <= m_recipe.spread; step *= 2) {
        if (2 * step == m_recipe.spread) {
            m_core = m_halo;
        }
        // What `smear` leaves out at both ends must be dark.
        std::fill_n(m_spare.begin(), step, 0);
        std::fill_n(m_spare.rbegin(), step, 0);
        smear(channelsOf(m_spare.data()), channelsOf(m_halo.data()), count, step * texelChannels);
        smear(channelsOf(m_halo.data()), channelsOf(m_spare.data()), count, step * down);
    }
}

Bloom::Brush::Brush(const Bloom& bloom, int firstRow) : m_bloom(bloom) {
    const int side = 1 << bloom.m_recipe.coarseness;
    const int below = (firstRow - 1 + side / 2) / side;
    stretch(below - 1, m_rows.back());
    moveDownTo(below);
}

void Bloom::Brush::stretch(int y, std::vector<QRgb>& row) {
    constexpr int beyond = 4;
    int count = m_bloom.m_size.width() + beyond;
    row.resize(count << m_bloom.m_recipe.coarseness);
    m_spareRow.resize(row.size());
    const std::ptrdiff_t first = m_bloom.indexOf(-1, y);
    mixGlow(row.data(), channelsOf(&m_bloom.m_halo[first]), channelsOf(&m_bloom.m_core[first]),
            count);
    for (int doubling = 0; doubling < m_bloom.m_recipe.coarseness; ++doubling) {
        doubleWidth(m_spareRow.data(), row.data(), count - 1);
        row.swap(m_spareRow);
        count = 2 * (count - 1);
    }
}

void Bloom::Brush::moveDownTo(int y) {
    auto& [above, between, below] = m_rows;
    above.swap(below);
    stretch(y, below);
    between.resize(below.size());
    mixRows(bytesOf(between.data()), bytesOf(above.data()), bytesOf(below.data()),
            std::ssize(between) * texelChannels);
}

void Bloom::Brush::addTo(QRgb* row, int y) {
    // A texel stands for the middle of its square, and stretched rows begin one texel early.
    const int side = 1 << m_bloom.m_recipe.coarseness;
    const int past = (y + side / 2) % side;
    if (past == 0) {
        moveDownTo((y + side / 2) / side);
    }
    const int quarters = (4 * past + side / 2) / side;
    addGlow(bytesOf(row), bytesOf(&m_rows[quarters / 2][side / 2]),
            bytesOf(&m_rows[(quarters + 1) / 2][side / 2]), texelChannels * m_bloom.m_frameWidth);
}

} // namespace ravelin
