#include "views/board/Marks.h"

#include "views/board/Strokes.h"
#include "views/theme/Theme.h"

namespace ravelin {

void drawRange(const Canvas& canvas, QPointF centre, Fixed range, const QColor& colour,
               Qt::PenStyle style) {
    if (range <= Fixed{}) {
        return;
    }
    constexpr double width = 0.025;
    const double radius = range.toDouble();
    QPainter& painter = canvas.painter();
    painter.save();
    if (style == Qt::SolidLine) {
        // The edge hides the steps of a plain fill, which takes a fraction of the time.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(colour, 0.13));
        painter.drawEllipse(centre, radius, radius);
        // A dark edge shows it on snow and sand as well.
        strokeCircle(canvas, centre, radius, 2.6 * width, theme::faded(theme::outline, 0.3));
        strokeCircle(canvas, centre, radius, width, theme::faded(colour, 0.9));
    } else {
        strokeCircle(canvas, centre, radius, 2.6 * width, theme::faded(theme::outline, 0.25));
        painter.setPen(canvas.pen(theme::faded(colour, 0.9), width, style));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius, radius);
    }
    painter.restore();
}

void drawFrame(const Canvas& canvas, const QRectF& cells, const QColor& colour,
               Qt::PenStyle style) {
    QPainter& painter = canvas.painter();
    painter.setPen(canvas.pen(colour, 0.035, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cells.adjusted(0.03, 0.03, -0.03, -0.03), 0.14, 0.14);
}

void drawZone(const Canvas& canvas, const Town& town) {
    const QRectF zone = rectOf(town.zone());
    const int width = std::max(canvas.cellPixels() / 28, 2);
    const QPoint first = canvas.pixelOf(zone.topLeft());
    const QPoint last = canvas.pixelOf(zone.bottomRight()) - QPoint(width, width);
    const QSize across(last.x() - first.x() + width, width);
    const QSize down(width, last.y() - first.y() + width);
    // Slanted stripes make dashes of all four sides. Qt takes milliseconds to stroke such a line.
    QImage stripes(10 * width, 10 * width, QImage::Format_ARGB32_Premultiplied);
    const std::array colours{theme::ally.darker(170).rgb(), theme::text.rgb()};
    CellRect{0, 0, stripes.width(), stripes.height()}.forEach([&](Cell pixel) {
        stripes.setPixel(pixel.x, pixel.y, colours[(pixel.x + pixel.y) / (5 * width) % 2]);
    });
    canvas.inPixels([&](QPainter& painter) {
        painter.setBrushOrigin(first);
        for (const QRect side : {QRect(first, across), QRect({first.x(), last.y()}, across),
                                 QRect(first, down), QRect({last.x(), first.y()}, down)}) {
            painter.fillRect(side, stripes);
        }
    });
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
