// The rectangle of pixels being painted, and where it lies among the cells.
#pragma once

#include "model/base/Cell.h"
#include "model/map/Neighbours.h"

#include <QRect>

#include <cmath>

namespace ravelin::terrain {

inline int roundedDown(double value) {
    const int truncated = static_cast<int>(value);
    return truncated - static_cast<int>(value < truncated);
}

inline Cell cellAt(QPointF point) {
    return {roundedDown(point.x()), roundedDown(point.y())};
}

inline QPointF centreOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

inline double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// The squares of a unit grid that `area` touches.
inline CellRect squaresUnder(const QRectF& area) {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

struct Frame {
    QRect pixels;
    int cellPixels = 1;

    /// The squares in view, on a grid with `density` squares to a cell's side.
    CellRect squares(double density) const {
        const double scale = density / cellPixels;
        return squaresUnder({pixels.topLeft().toPointF() * scale, pixels.size().toSizeF() * scale});
    }

    CellRect cells() const { return squares(1); }
};

} // namespace ravelin::terrain
