#include "views/board/Strokes.h"

namespace ravelin {
namespace {

/// In pixels.
constexpr double thinnestStroke = 1.5;
constexpr float glowInWidths = 2.4F;

float coverOf(float depth) {
    return std::clamp(depth, 0.F, 1.F);
}

/// `opacity` is from 0 to 1.
QRgb coveredWith(QRgb pixel, QRgb colour, float opacity) {
    const auto share = static_cast<QRgb>(opacity * 256);
    const auto mixed = [&](QRgb mask) {
        return ((pixel & mask) * (256 - share) + (colour & mask) * share) >> 8U & mask;
    };
    return 0xff000000U | mixed(0xff00ffU) | mixed(0x00ff00U);
}

/// Calls `visit` for each whole number between two others that is at least 0 and below `limit`.
void forEachBetween(double from, double to, int limit, auto&& visit) {
    const int end = static_cast<int>(std::clamp<double>(to + 1, 0, limit));
    for (int each = qCeil(std::clamp<double>(from, 0, limit)); each < end; ++each) {
        visit(each);
    }
}

/// With the middle of each pixel at whole numbers.
QPointF exactPixelOf(const Canvas& canvas, QPointF place) {
    return place * canvas.scale() + canvas.origin() - QPointF(0.5, 0.5);
}

/// The pixels within `reach` of a shape.
QRect pixelsNear(const QRectF& shape, double reach) {
    return shape.normalized().adjusted(-reach, -reach, reach + 1, reach + 1).toAlignedRect();
}

/// Here and below, all is in pixels.
void paintCircle(const Raster& frame, QPointF middle, float round, float reach,
                 const QColor& colour) {
    const float opacity = colour.alphaF();
    const QRgb ink = colour.rgb();
    forEachBetween(
        middle.y() - round - reach, middle.y() + round + reach, frame.height, [&](int y) {
            const float down = y - middle.y();
            const auto halfChord = [&](float of) {
                return of > std::abs(down) ? std::sqrt(of * of - down * down) : 0;
            };
            const auto paint = [&](int x) {
                const float across = x - middle.x();
                const float off = std::abs(std::sqrt(across * across + down * down) - round);
                frame.row(y)[x] = coveredWith(frame.row(y)[x], ink, opacity * coverOf(reach - off));
            };
            const float outer = halfChord(round + reach);
            const float inner = std::max(halfChord(round - reach), 0.01F);
            forEachBetween(middle.x() - outer, middle.x() - inner, frame.width, paint);
            forEachBetween(middle.x() + inner - 0.01, middle.x() + outer, frame.width, paint);
        });
}

void paintGlowing(const Raster& frame, QPointF from, QPointF along, float core, const Glow& glow) {
    const double perLength = 1 / (QPointF::dotProduct(along, along) + 1e-6);
    const float reach = glowInWidths * core;
    const float opacity = glow.colour.alphaF();
    const QRgb ink = glow.colour.rgb();
    const auto paint = [&](QRgb& pixel, QPointF place) {
        const double share = std::clamp(QPointF::dotProduct(place, along) * perLength, 0.0, 1.0);
        const QPointF away = place - along * share;
        const float off = std::sqrt(static_cast<float>(QPointF::dotProduct(away, away)));
        pixel = coveredWith(pixel, ink, opacity * coverOf(1.3F * (1 - off / reach)));
        pixel = coveredWith(pixel, 0xffffff, glow.core * coverOf(core / 2 + 0.5F - off));
    };
    const double slope = along.y() != 0 ? 1 / along.y() : 1e6;
    const auto xAt = [&](double y) {
        return from.x() + along.x() * std::clamp((y - from.y()) * slope, 0.0, 1.0);
    };
    const auto [top, bottom] = std::minmax({from.y(), from.y() + along.y()});
    forEachBetween(top - reach, bottom + reach, frame.height, [&](int y) {
        const auto [left, right] = std::minmax({xAt(y - reach), xAt(y + reach)});
        forEachBetween(left - reach, right + reach, frame.width,
                       [&, y](int x) { paint(frame.row(y)[x], QPointF(x, y) - from); });
    });
}

} // namespace

void strokeCircle(const Canvas& canvas, QPointF centre, double radius, double width,
                  const QColor& colour) {
    const QPointF middle = exactPixelOf(canvas, centre);
    const float round = radius * canvas.scale();
    const float reach = std::max(width * canvas.scale(), thinnestStroke) / 2 + 0.5;
    canvas.image().draw(pixelsNear({middle, middle}, round + reach),
                        [=](const Raster& rows, int top) {
                            paintCircle(rows, middle - QPointF(0, top), round, reach, colour);
                        });
}

void strokeGlowing(const Canvas& canvas, const QLineF& line, double width, const Glow& glow) {
    const QPointF from = exactPixelOf(canvas, line.p1());
    const QPointF to = exactPixelOf(canvas, line.p2());
    const float core = std::max(width * canvas.scale(), thinnestStroke);
    canvas.image().draw(pixelsNear({from, to}, glowInWidths * core),
                        [=](const Raster& rows, int top) {
                            paintGlowing(rows, from - QPointF(0, top), to - from, core, glow);
                        });
}

} // namespace ravelin
