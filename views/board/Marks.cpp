#include "views/board/Marks.h"

#include "views/theme/Theme.h"

namespace ravelin {

void drawRange(const Canvas& canvas, QPointF centre, Fixed range, const QColor& colour,
               Qt::PenStyle style) {
    if (range <= Fixed{}) {
        return;
    }
    QPainter& painter = canvas.painter();
    painter.setPen(canvas.pen(theme::faded(colour, 0.9), 0.025, style));
    painter.setBrush(style == Qt::SolidLine ? QBrush(theme::faded(colour, 0.13)) : QBrush());
    painter.drawEllipse(centre, range.toDouble(), range.toDouble());
}

void drawFrame(const Canvas& canvas, const QRectF& cells, const QColor& colour,
               Qt::PenStyle style) {
    QPainter& painter = canvas.painter();
    painter.setPen(canvas.pen(colour, 0.035, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cells.adjusted(0.03, 0.03, -0.03, -0.03), 0.14, 0.14);
}

void drawZone(const Canvas& canvas, const Town& town) {
    drawFrame(canvas, rectOf(town.zone()), theme::faded(theme::text, 0.7));
    drawFrame(canvas, rectOf(town.zone()), theme::ally.darker(170), Qt::DashLine);
}

void drawRoute(const Canvas& canvas, const Route& route, Sprite& arrow, double time,
               double opacity) {
    const double spacing = std::max(0.62, 14.0 / canvas.cellPixels());
    double next = std::fmod(time * 0.8, spacing);
    for (std::size_t index = 1; index < route.points.size(); ++index) {
        const QLineF leg(pointOf(route.points[index - 1]), pointOf(route.points[index]));
        const double length = leg.length();
        const double angle = angleOf(leg.p2() - leg.p1());
        while (next < length) {
            canvas.draw(arrow, leg.pointAt(next / length), angle, opacity);
            next += spacing;
        }
        next -= length;
    }
}

} // namespace ravelin
