#include "views/terrain/Noise.h"

#include <algorithm>

namespace ravelin::terrain {
namespace {

using Texture = Grid<float>;

constexpr int stoneSide = 16;
constexpr float averageJoint = 0.3F;

float interpolated(const Texture& texture, QPointF place) {
    const Cell corner = cellAt(place);
    const auto along = [&](int y) {
        const float left = texture[{corner.x & (Noise::side - 1), y & (Noise::side - 1)}];
        const float right = texture[{(corner.x + 1) & (Noise::side - 1), y & (Noise::side - 1)}];
        return left + (right - left) * (place.x() - corner.x);
    };
    const double above = along(corner.y);
    return above + (along(corner.y + 1) - above) * (place.y() - corner.y);
}

/// Blurs along the rows and turns them into columns, so that two calls blur both ways.
Texture blurredAndTurned(const Texture& texture, int radius) {
    Texture result(Noise::side, Noise::side);
    result.bounds().forEach([&](Cell point) {
        for (int step = -radius; step <= radius; ++step) {
            result[{point.y, point.x}] += texture[{(point.x + step) & (Noise::side - 1), point.y}];
        }
    });
    return result;
}

Texture blotches(int radius, int passes) {
    Texture texture(Noise::side, Noise::side);
    Dice dice(radius, Purpose::Texture);
    texture.bounds().forEach([&](Cell point) { texture[point] = dice.share() - 0.5F; });
    for (int pass = 0; pass < passes; ++pass) {
        texture = blurredAndTurned(blurredAndTurned(texture, radius), radius);
    }
    double squares = 0;
    for (const double value : texture.values()) {
        squares += value * value;
    }
    const double deviation = std::sqrt(squares) / Noise::side;
    texture.bounds().forEach([&](Cell point) { texture[point] /= deviation; });
    return texture;
}

struct Paving {
    Texture joints{Noise::side, Noise::side};
    Texture stones{Noise::side, Noise::side};
};

/// Gives the point to the stone whose centre is nearest. Every other row is set off by a half.
void pave(Paving& paving, Cell point) {
    constexpr int wrap = Noise::side / stoneSide - 1;
    constexpr double scatter = 0.27;
    const QPointF place = QPointF(point.x, point.y) / stoneSide;
    const Cell home = cellAt(place);
    double nearest = stoneSide;
    double second = stoneSide;
    blockAround(home).forEach([&](Cell stone) {
        Dice dice(0, Purpose::Texture, {stone.x & wrap, stone.y & wrap});
        const QPointF stagger(0.5 * (stone.y & 1) - 0.25, 0);
        const double distance = lengthOf(centreOf(stone) + stagger + dice.offset(scatter) - place);
        second = std::min(second, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            paving.stones[point] = 2 * dice.share() - 1;
        }
    });
    paving.joints[point] = second - nearest;
}

const Paving& sharedPaving() {
    static const Paving paving = [] {
        Paving result;
        result.joints.bounds().forEach([&](Cell point) { pave(result, point); });
        return result;
    }();
    return paving;
}

/// Bends `texture` by reading each point from a little way off.
Texture warped(const Texture& texture) {
    constexpr double reach = 2.4;
    const Texture drift = blotches(4, 3);
    Texture result(Noise::side, Noise::side);
    result.bounds().forEach([&](Cell point) {
        const QPointF offset(drift[point], drift[{point.y, Noise::side - 1 - point.x}]);
        result[point] = interpolated(texture, QPointF(point.x, point.y) + offset * reach);
    });
    return result;
}

const Texture& sharedCracks() {
    static const Texture cracks = warped(sharedPaving().joints);
    return cracks;
}

const Texture& textureOf(Pattern pattern) {
    static const Texture clouds = blotches(2, 3);
    static const Texture grain = blotches(1, 2);
    switch (pattern) {
    case Pattern::Clouds:
        return clouds;
    case Pattern::Grain:
        return grain;
    case Pattern::Joints:
        return sharedPaving().joints;
    case Pattern::Cracks:
        return sharedCracks();
    default:
        return sharedPaving().stones;
    }
}

} // namespace

Noise::Noise(Pattern pattern, std::uint32_t seed, Purpose purpose)
    : m_texture(&textureOf(pattern)),
      m_average(pattern == Pattern::Joints || pattern == Pattern::Cracks ? averageJoint : 0) {
    Dice dice(seed, purpose);
    m_shift = {dice.below(side), dice.below(side)};
}

float Noise::between(QPointF place) const {
    return interpolated(*m_texture, place + QPointF(m_shift.x, m_shift.y));
}

Sheet Noise::sheet(const Frame& frame, int density) const {
    constexpr int longestStride = 4;
    int stride = 1;
    while (density > frame.cellPixels * stride) {
        stride *= 2;
    }
    if (stride > longestStride) {
        return Sheet(Lattice(frame, 1, m_average));
    }
    Lattice lattice(frame, density / stride);
    lattice.fill([&](Cell point) { return at({point.x * stride, point.y * stride}); });
    return Sheet(lattice);
}

} // namespace ravelin::terrain
