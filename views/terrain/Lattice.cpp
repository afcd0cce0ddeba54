#include "views/terrain/Lattice.h"

namespace ravelin::terrain {

// The spare point on each side is for interpolation and for slopes.
Lattice::Lattice(const Frame& frame, int density, float value)
    : m_frame(frame),
      m_density(density),
      m_spacing(1.0 / density),
      m_points(frame.squares(density).grown(1)),
      m_values(m_points.width, m_points.height, value) {}

Lattice Lattice::slope() const {
    Lattice slopes(m_frame, m_density);
    const CellRect inner{m_points.x + 1, m_points.y + 1, m_points.width - 1, m_points.height - 1};
    inner.forEach([&](Cell point) {
        slopes[point] = ((*this)[point] - (*this)[point - Cell{1, 1}]) * m_density;
    });
    return slopes;
}

Sheet::Sheet(const Lattice& lattice) {
    const QRect& pixels = lattice.frame().pixels;
    const CellRect points = lattice.points();
    const int strips = (pixels.width() + stripLength - 1) / stripLength;
    const std::vector<Between> columns = locate(lattice, pixels.x(), pixels.width());
    m_stretched = Grid<float>(strips * stripLength, points.height);
    for (int row = 0; row < points.height; ++row) {
        for (int x = 0; x < pixels.width(); ++x) {
            const float left = lattice[{columns[x].point, points.y + row}];
            const float right = lattice[{columns[x].point + 1, points.y + row}];
            m_stretched[{x, row}] = left + (right - left) * columns[x].share;
        }
    }
    m_rows = locate(lattice, pixels.y(), pixels.height());
    for (Between& row : m_rows) {
        row.point -= points.y;
    }
}

Strip Sheet::under(const Span& span) const {
    const auto [row, share] = m_rows[span.y];
    const float* above = &m_stretched[{span.x, row}];
    const float* below = &m_stretched[{span.x, row + 1}];
    Strip strip;
    for (int i = 0; i < stripLength; ++i) {
        strip[i] = above[i] + (below[i] - above[i]) * share;
    }
    return strip;
}

std::vector<Sheet::Between> Sheet::locate(const Lattice& lattice, int firstPixel, int count) {
    const double scale = static_cast<double>(lattice.density()) / lattice.frame().cellPixels;
    std::vector<Between> places(count);
    for (int i = 0; i < count; ++i) {
        const double place = (firstPixel + i + 0.5) * scale;
        const int point = roundedDown(place);
        places[i] = {point, static_cast<float>(place - point)};
    }
    return places;
}

} // namespace ravelin::terrain
