#include "views/board/Canvas.h"

namespace ravelin {

double angleOf(QPointF direction) {
    constexpr double quarter = std::numbers::pi / 2;
    const double across = std::abs(direction.x());
    const double down = std::abs(direction.y());
    const double slope = std::min(across, down) / (std::max(across, down) + 1e-12);
    const double inOctant = slope * (quarter / 2 + 0.273 * (1 - slope));
    const double inQuadrant = down > across ? quarter - inOctant : inOctant;
    return std::copysign(direction.x() < 0 ? 2 * quarter - inQuadrant : inQuadrant, direction.y());
}

Canvas::Canvas(QPainter& painter)
    : m_painter(painter),
      m_target(Raster::of(*static_cast<QImage*>(painter.device()))),
      m_cellPixels(qRound(painter.worldTransform().m11())),
      m_origin(painter.worldTransform().map(QPointF()).toPoint()) {}

CellRect Canvas::visibleCells(CellRect map, int margin) const {
    const QRectF view(QPointF(-m_origin) / m_cellPixels, QSizeF(pixels().size()) / m_cellPixels);
    const QRect cells = view.toAlignedRect();
    return CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.grown(margin).intersected(
        map);
}

void Canvas::draw(Sprite& sprite, QPoint pixel, double radians, double opacity) const {
    // Nothing is baked for what lies out of view.
    const int reach = sprite.reach(m_cellPixels);
    if (opacity > 0 && pixel.x() > -reach && pixel.y() > -reach &&
        pixel.x() < m_target.width + reach && pixel.y() < m_target.height + reach) {
        draw(sprite.stamp(m_cellPixels, {turnOf(radians)}), pixel,
             qRound(std::min(opacity, 1.0) * Stamp::opaque));
    }
}

QPen Canvas::pen(const QColor& colour, double cells, Qt::PenStyle style) const {
    return {colour, std::max(cells, 1.5 / m_cellPixels), style, Qt::RoundCap, Qt::RoundJoin};
}

void Canvas::hairlines(const QList<QLine>& lines, const QColor& colour, int width) const {
    inPixels([&](QPainter& painter) {
        for (const QLine& line : lines) {
            painter.fillRect(
                QRect(pixelOf(line.p1()) - QPoint(1, 1) * (width / 2),
                      QSize(line.dx(), line.dy()) * m_cellPixels + QSize(width, width)),
                colour);
        }
    });
}

} // namespace ravelin
