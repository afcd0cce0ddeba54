// Draws sprites straight into the frame behind a scene's painter. Places are in cells.
#pragma once

#include "model/base/Fixed.h"
#include "views/board/Sprite.h"

#include <QPainter>

#include <numbers>

namespace ravelin {

inline QPointF pointOf(Vec place) {
    return {place.x.toDouble(), place.y.toDouble()};
}

inline QPointF pointOf(Cell cell) {
    return pointOf(centreOf(cell));
}

inline QRectF rectOf(CellRect cells) {
    return QRect(cells.x, cells.y, cells.width, cells.height);
}

constexpr double fullTurn = 2 * std::numbers::pi;

/// Of length 1.
inline QPointF directionOf(double radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// The nearest of a sprite's turns.
inline int turnOf(double radians) {
    return qRound(radians * (Pose::turns / fullTurn)) & (Pose::turns - 1);
}

/// In radians, clockwise from the right. Good to a third of a degree, which is finer than a
/// sprite's turns, at a fraction of atan2's cost.
double angleOf(QPointF direction);

class Canvas {
public:
    /// The painter must be on an RGB32 image, as BoardScene::paintInto arranges.
    explicit Canvas(QPainter& painter);

    QPainter& painter() const { return m_painter; }
    /// Below this many pixels a cell, a map is drawn in flat colours.
    static constexpr int smallestCellWithArt = 4;

    const Raster& raster() const { return m_target; }
    int cellPixels() const { return m_cellPixels; }
    /// The pixel at which cell 0,0 begins.
    QPoint origin() const { return m_origin; }
    QRect pixels() const { return {0, 0, m_target.width, m_target.height}; }

    QPoint pixelOf(QPointF place) const { return (place * m_cellPixels).toPoint() + m_origin; }
    /// The cells of `map` that are in view, or within `margin` of it.
    CellRect visibleCells(CellRect map, int margin = 0) const;

    void draw(Sprite& sprite, QPointF place, double radians = 0, double opacity = 1) const {
        draw(sprite, pixelOf(place), radians, opacity);
    }
    void draw(Sprite& sprite, QPoint pixel, double radians = 0, double opacity = 1) const;
    void draw(const Stamp& stamp, QPoint pixel, int opacity = Stamp::opaque) const {
        stamp.draw(m_target, pixel, opacity);
    }

    /// A round pen that is `cells` wide, but never too thin to see.
    QPen pen(const QColor& colour, double cells, Qt::PenStyle style = Qt::SolidLine) const;

    /// Level and upright lines between the corners of cells, so many pixels wide.
    void hairlines(const QList<QLine>& lines, const QColor& colour, int width) const;

    /// Runs `paint` with the painter in pixels rather than cells, as text and images need.
    void inPixels(auto&& paint) const {
        m_painter.save();
        m_painter.resetTransform();
        paint(m_painter);
        m_painter.restore();
    }

private:
    QPainter& m_painter;
    Raster m_target;
    int m_cellPixels;
    QPoint m_origin;
};

} // namespace ravelin
