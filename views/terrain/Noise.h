// Endless seeded patterns, from which surfaces take their blotches, grain and cracks.
#pragma once

#include "views/terrain/Dice.h"
#include "views/terrain/Lattice.h"

namespace ravelin::terrain {

enum class Pattern {
    /// Soft blotches about 8 points across, mostly within -2..2.
    Clouds,
    /// The same, about 3 points across.
    Grain,
    /// Stones 16 points across: the distance to the nearest joint, from 0 to about 1.
    Joints,
    /// For the same stones, one number each within -1..1.
    Stones,
    /// Like the joints, but winding and uneven.
    Cracks,
};

class Noise {
public:
    Noise(Pattern pattern, std::uint32_t seed, Purpose purpose);

    float at(Cell point) const {
        return (
            *m_texture)[{(point.x + m_shift.x) & (side - 1), (point.y + m_shift.y) & (side - 1)}];
    }

    /// For a place that need not be a whole point.
    float between(QPointF place) const;

    /// The pattern at `density` points a cell, a multiple of 4; flat where too fine to see.
    Sheet sheet(const Frame& frame, int density) const;

    /// A pattern repeats after this many points. A power of two.
    static constexpr int side = 256;

private:
    const Grid<float>* m_texture;
    float m_average;
    Cell m_shift;
};

} // namespace ravelin::terrain
