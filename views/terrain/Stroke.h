// A straight piece of a road's centre line.
#pragma once

#include "views/terrain/Frame.h"

#include <algorithm>

namespace ravelin::terrain {

/// In cells.
struct Stroke {
    QPointF from;
    QPointF to;

    /// How far along the stroke, from 0 to 1, its nearest point to `place` lies.
    double shareNearest(QPointF place) const {
        constexpr double shortest = 1e-9;
        const QPointF way = to - from;
        const double scale = 1 / std::max(QPointF::dotProduct(way, way), shortest);
        return std::clamp(QPointF::dotProduct(place - from, way) * scale, 0.0, 1.0);
    }

    QPointF at(double share) const { return from + (to - from) * share; }
    double distanceTo(QPointF place) const { return lengthOf(place - at(shareNearest(place))); }

    /// The squares within `margin` cells, on a grid with `density` squares to a cell's side.
    CellRect squaresNear(double margin, int density) const {
        const double spread = margin * density;
        const QRectF box = QRectF(from * density, to * density).normalized();
        return squaresUnder(box.adjusted(-spread, -spread, spread, spread));
    }
};

} // namespace ravelin::terrain
