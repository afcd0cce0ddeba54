#include "views/board/Marks.h"

#include "views/board/Strokes.h"
#include "views/theme/Theme.h"

#include <ranges>

namespace ravelin {
namespace {

/// A road on a huge map has a point in each of a million cells, but few bends.
std::vector<QLineF> straightLegsOf(const Route& route) {
    const std::vector<Vec>& points = route.points;
    std::vector<QLineF> legs;
    for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
        if (last + 1 == points.size() ||
            points[last + 1] - points[last] != points[last] - points[last - 1]) {
            legs.emplace_back(pointOf(points[std::exchange(first, last)]), pointOf(points[last]));
        }
    }
    return legs;
}

/// On cells of a few pixels, arrows alone are lost in the ground's speckle.
void traceLegs(const Canvas& canvas, const std::vector<QLineF>& legs) {
    constexpr double shortestPiece = 4;
    QPointF reached = legs.front().p1();
    for (const QLineF& leg : legs) {
        const QLineF piece(reached, leg.p2());
        if (piece.length() * canvas.scale() >= shortestPiece) {
            strokeGlowing(canvas, piece, 0, {theme::outline, 0.9});
            reached = piece.p2();
        }
    }
}

/// One arrow lies `phase` cells along, and the others at even spaces before and after it.
void drawArrows(const Canvas& canvas, const std::vector<QLineF>& legs, Sprite& arrow, double phase,
                double opacity) {
    constexpr int leastCellPixels = 20;
    const Canvas magnified = canvas.withArtOf(leastCellPixels);
    const int reach = arrow.reach(magnified.cellPixels());
    const QRect view = canvas.pixels().adjusted(-reach, -reach, reach, reach);
    const double spacing = std::max(0.62, 14 / canvas.scale());
    double next = std::fmod(phase, spacing);
    for (const QLineF& leg : legs) {
        const double length = leg.length();
        const int count = qCeil((length - next) / spacing);
        if (count > 0 &&
            view.intersects(QRect::span(canvas.pixelOf(leg.p1()), canvas.pixelOf(leg.p2())))) {
            const double angle = angleOf(leg.p2() - leg.p1());
            for (int index = 0; index < count; ++index) {
                magnified.draw(arrow, leg.pointAt((next + index * spacing) / length), angle,
                               opacity);
            }
        }
        next += count * spacing - length;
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
    constexpr double smallestCellForArrowsAlone = 12;
    constexpr double mostPixelsTraced = 10'000;
    const std::vector<QLineF> legs = straightLegsOf(route);
    const double length =
        std::ranges::fold_left(legs | std::views::transform(&QLineF::length), 0.0, std::plus());
    // A road that fills a huge map would only be a blot.
    const bool isLong = length * canvas.scale() > mostPixelsTraced;
    if (legs.empty() || (isLong && canvas.cellPixels() < Canvas::smallestCellWithArt)) {
        return;
    }
    if (!isLong && canvas.scale() < smallestCellForArrowsAlone) {
        traceLegs(canvas, legs);
    }
    // Counted from the goal, the arrows of routes that have joined fall on each other.
    drawArrows(canvas, legs, arrow, length + time * 0.8, opacity);
}

} // namespace ravelin
