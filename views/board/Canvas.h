// Draws sprites straight into the frame behind a scene's painter. Places are in cells.
#pragma once

#include "model/base/Fixed.h"
#include "views/board/Bands.h"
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
    /// Below this many pixels a cell, a map is drawn in flat colours.
    static constexpr int smallestCellWithArt = 4;
    /// From this size on, a cell is a whole number of pixels.
    static constexpr int smallestWholeCell = smallestCellWithArt - 1;

    /// The painter must be on a BandedImage, as BoardScene::paintInto arranges.
    explicit Canvas(QPainter& painter);

    /// On it, sprites are as large as on cells of at least so many pixels.
    Canvas withArtOf(int leastCellPixels) const;

    /// The rest of the frame is drawn on one core, so this is for the topmost layers.
    QPainter& painter() const;
    BandedImage& image() const { return m_image; }

    /// Pixels to a cell: a whole number, or less than 1.
    double scale() const { return m_scale; }
    /// The size of cell that art is made for; at least 1.
    int cellPixels() const { return m_cellPixels; }
    /// The pixel at which cell 0,0 begins.
    QPoint origin() const { return m_origin; }
    QRect pixels() const { return {{}, m_size}; }
    QPoint pixelOf(QPointF place) const { return (place * m_scale).toPoint() + m_origin; }
    QRect pixelsOf(CellRect cells) const;
    /// The cells of `map` that are in view, or within `margin` of it.
    CellRect visibleCells(CellRect map, int margin = 0) const;

    void draw(Sprite& sprite, QPointF place, double radians = 0, double opacity = 1) const {
        draw(sprite, pixelOf(place), radians, opacity);
    }
    void draw(Sprite& sprite, QPoint pixel, double radians = 0, double opacity = 1) const;
    void draw(const Stamp& stamp, QPoint pixel, int opacity = Stamp::opaque) const {
        m_image.draw(stamp, pixel, opacity);
    }
    /// Stretches an RGB32 picture over `place`, without smoothing, and draws what is within `clip`.
    void paste(const QImage& picture, const QRect& place, const QRect& clip) const;

    /// A round pen that is `cells` wide, but never too thin to see.
    QPen pen(const QColor& colour, double cells, Qt::PenStyle style = Qt::SolidLine) const;

    /// Level and upright lines between the corners of cells, so many pixels wide.
    void hairlines(const QList<QLine>& lines, const QColor& colour, int width) const;

    /// Runs `paint` with the painter in pixels rather than cells, as text and images need.
    void inPixels(auto&& paint) const {
        m_image.catchUp();
        m_painter.save();
        m_painter.resetTransform();
        paint(m_painter);
        m_painter.restore();
    }

private:
    QPainter& m_painter;
    BandedImage& m_image;
    QSize m_size;
    double m_scale;
    int m_cellPixels;
    QPoint m_origin;
};

} // namespace ravelin
