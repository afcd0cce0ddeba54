#include "views/board/Marks.h"

#include "views/board/Strokes.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

/// On cells of a few pixels, arrows alone are lost in the ground's speckle.
void traceRoute(const Canvas& canvas, const Route& route) {
    constexpr double smallestCellForArrowsAlone = 12;
    constexpr double shortestPiece = 4;
    // A road that fills a huge map would only be a blot.
    constexpr double mostPixels = 10'000;
    if (canvas.scale() >= smallestCellForArrowsAlone || route.points.empty() ||
        route.length() * canvas.scale() > mostPixels) {
        return;
    }
    QPointF reached = pointOf(route.points.front());
    for (const Vec point : route.points) {
        const QLineF piece(reached, pointOf(point));
        if (piece.length() * canvas.scale() >= shortestPiece) {
            strokeGlowing(canvas, piece, 0, {theme::outline, 0.9});
            reached = piece.p2();
        }
    }
}

} // namespace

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

void tintCells(const Canvas& canvas, CellRect cells, const std::function<QRgb(Cell)>& colourOf,
               Qt::TransformationMode edges) {
    if (cells.isEmpty()) {
        return;
    }
    const int stride = qCeil(1 / canvas.scale());
    QImage image((cells.width - 1) / stride + 1, (cells.height - 1) / stride + 1,
                 QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    CellRect{0, 0, image.width(), image.height()}.forEach([&](Cell sample) {
        *pixel++ = colourOf({cells.x + sample.x * stride, cells.y + sample.y * stride});
    });
    canvas.inPixels([&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, edges == Qt::SmoothTransformation);
        painter.drawImage(canvas.pixelsOf(cells), image);
    });
}

void drawRoute(const Canvas& canvas, const Route& route, Sprite& arrow, double time,
               double opacity) {
    constexpr int leastCellPixels = 20;
    traceRoute(canvas, route);
    const Canvas magnified = canvas.withArtOf(leastCellPixels);
    const double spacing = std::max(0.62, 14 / canvas.scale());
    double next = std::fmod(time * 0.8, spacing);
    for (std::size_t index = 1; index < route.points.size(); ++index) {
        const QLineF leg(pointOf(route.points[index - 1]), pointOf(route.points[index]));
        const double length = leg.length();
        const double angle = angleOf(leg.p2() - leg.p1());
        while (next < length) {
            magnified.draw(arrow, leg.pointAt(next / length), angle, opacity);
            next += spacing;
        }
        next -= length;
    }
}

} // namespace ravelin
