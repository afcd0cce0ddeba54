#include "views/board/Baking.h"

#include "views/theme/Art.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace ravelin {
namespace {

/// The size of a cell in the pictures that art is made into.
constexpr int finestCell = 256;

QImage blank(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage silhouetteOf(QImage image, const QColor& colour) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), colour);
    return image;
}

QImage recoloured(QImage image, QRgb (*change)(QRgb)) {
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel = change(pixel);
    }
    return image;
}

/// Red becomes a light blue. A plain swap of the two channels would be too dark to read.
QRgb azure(QRgb pixel) {
    const int warmth = std::max(qRed(pixel) - qGreen(pixel), 0);
    return qRed(pixel) > qBlue(pixel)
               ? qRgba(qBlue(pixel), qGreen(pixel) + warmth * 3 / 5, qRed(pixel), qAlpha(pixel))
               : pixel;
}

QRgb magenta(QRgb pixel) {
    const auto [weaker, stronger] = std::minmax({qRed(pixel), qGreen(pixel)});
    const int blue = std::max(qBlue(pixel), weaker + (stronger - weaker) * 9 / 10);
    return qRgba(stronger, weaker, blue, qAlpha(pixel));
}

QRgb amber(QRgb pixel) {
    const auto [weaker, stronger] = std::minmax({qRed(pixel), qGreen(pixel)});
    const int strength = stronger - weaker;
    return qRgba(std::min(stronger + strength / 4, qAlpha(pixel)), weaker + strength * 3 / 5,
                 std::min(qBlue(pixel), weaker), qAlpha(pixel));
}

/// Outlines stay dark, so that what is hit again and again still looks solid.
QRgb brightened(QRgb pixel) {
    constexpr int outlineLevel = 50;
    const int gain =
        std::max(std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) - outlineLevel, 0);
    const auto raised = [&](int level, int percent) {
        return std::min(level + gain * percent / 100, qAlpha(pixel));
    };
    return qRgba(raised(qRed(pixel), 70), raised(qGreen(pixel), 52), raised(qBlue(pixel), 28),
                 qAlpha(pixel));
}

QImage resized(const QImage& image, QSize size) {
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// The pivot is its centre. Small art is turned at twice the size and then halved, which keeps
/// outlines crisp at every angle.
QImage posedPicture(const QString& name, SpriteStyle style, int cellPixels, Pose pose, int margin) {
    const double drawnCell = cellPixels * std::exchange(style.percent, 100) / 100.0;
    const int sourceCell = std::min(qCeil(2 * drawnCell), finestCell);
    const int fineness = drawnCell <= finestCell / 4.0 ? 2 : 1;
    const QImage source = styledPicture(name, style, sourceCell);

    const double scale = drawnCell / sourceCell;
    const QTransform posing = QTransform()
                                  .rotate(360.0 * pose.turn / Pose::turns)
                                  .scale(scale * style.widthPercent / 100, scale);
    const QSizeF size = posing.mapRect(QRectF(source.rect())).size();
    const QSize half(qCeil(size.width() / 2) + margin, qCeil(size.height() / 2) + margin);

    QImage posed = blank(half * 2 * fineness);
    QPainter painter(&posed);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(fineness, fineness);
    painter.translate(half.width() + 0.5 * (pose.nudge & 1),
                      half.height() + 0.5 * (pose.nudge >> 1));
    painter.setTransform(posing, true);
    painter.drawImage(-QRectF(source.rect()).center(), source);
    painter.end();
    return resized(posed, half * 2);
}

void drawShadow(QPainter& painter, const QImage& body, SpriteStyle::Shadow shadow, int drop,
                int softness) {
    const QColor shade(12, 18, 28, shadow == SpriteStyle::Shadow::Far ? 70 : 105);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(body.rect().translated(drop, drop),
                      silhouetteOf(resized(body, body.size() / softness), shade));
}

void drawRim(QPainter& painter, const QImage& body, int width) {
    const QImage rim = silhouetteOf(body, Qt::white);
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
        painter.drawImage(step * width, rim);
    }
}

/// In cells, toward the lower right.
double distanceOf(SpriteStyle::Shadow shadow) {
    constexpr std::array distances{0.0, 0.045, 0.38};
    return distances[std::to_underlying(shadow)];
}

} // namespace

QImage styledPicture(const QString& name, SpriteStyle style, int cellPixels) {
    QImage image = art::picture(name, std::max(cellPixels * style.percent / 100, 1));
    switch (style.tint) {
    case SpriteStyle::Tint::Ally:
        image = recoloured(image, azure);
        break;
    case SpriteStyle::Tint::Rival:
        image.rgbSwap();
        break;
    case SpriteStyle::Tint::Magenta:
        image = recoloured(image, magenta);
        break;
    case SpriteStyle::Tint::Amber:
        image = recoloured(image, amber);
        break;
    case SpriteStyle::Tint::None:
        break;
    }
    return style.isLit ? recoloured(image, brightened) : image;
}

Stamp bake(const QString& name, SpriteStyle style, int cellPixels, Pose pose) {
    const int softness = std::max(cellPixels / 24, 1);
    const QImage body = posedPicture(name, style, cellPixels, pose, softness + 1);
    const QPoint pivot(body.width() / 2, body.height() / 2);
    const int drop = qCeil(distanceOf(style.shadow) * cellPixels);
    const bool hasRim =
        style.tint == SpriteStyle::Tint::Magenta || style.tint == SpriteStyle::Tint::Amber;
    if (drop == 0 && !hasRim) {
        return {body, pivot};
    }
    QImage baked = blank(body.size() + QSize(drop, drop));
    QPainter painter(&baked);
    if (drop > 0) {
        drawShadow(painter, body, style.shadow, drop, softness);
    }
    if (hasRim) {
        drawRim(painter, body, std::max((cellPixels + 20) / 32, 1));
    }
    painter.drawImage(0, 0, body);
    painter.end();
    return {baked, pivot};
}

} // namespace ravelin
