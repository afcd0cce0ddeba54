// A smooth quantity, worked out at a few points a cell and stretched over the pixels between.
#pragma once

#include "model/map/Grid.h"
#include "views/terrain/Frame.h"
#include "views/terrain/Shading.h"

namespace ravelin::terrain {

/// The points are fixed to the cells, not to the frame, so that neighbouring frames agree.
class Lattice {
public:
    /// `density` is the number of points along a cell's side.
    Lattice(const Frame& frame, int density, float value = 0);

    const Frame& frame() const { return m_frame; }
    int density() const { return m_density; }
    CellRect points() const { return m_points; }

    /// In cells.
    QPointF placeOf(Cell point) const { return QPointF(point.x, point.y) * m_spacing; }

    float& operator[](Cell point) { return m_values[point - Cell{m_points.x, m_points.y}]; }
    float operator[](Cell point) const { return m_values[point - Cell{m_points.x, m_points.y}]; }

    void fill(auto&& valueAt) {
        m_points.forEach([&](Cell point) { (*this)[point] = valueAt(point); });
    }

    /// How fast the value grows away from the light, for each cell travelled.
    Lattice slope() const;

private:
    Frame m_frame;
    int m_density;
    double m_spacing;
    CellRect m_points;
    Grid<float> m_values;
};

/// A lattice made ready for reading pixel by pixel.
class Sheet {
public:
    explicit Sheet(const Lattice& lattice);

    Strip under(const Span& span) const;

private:
    /// Where a pixel lies between a point and the next.
    struct Between {
        int point = 0;
        float share = 0;
    };

    static std::vector<Between> locate(const Lattice& lattice, int firstPixel, int count);

    std::vector<Between> m_rows;
    /// The lattice's rows, each already stretched to the frame's width.
    Grid<float> m_stretched;
};

} // namespace ravelin::terrain
