#include "views/board/Sprite.h"

#include "views/theme/Art.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace ravelin {
namespace {

/// In cells, toward the lower right.
double shadowDistance(SpriteStyle::Shadow shadow) {
    return shadow == SpriteStyle::Shadow::Far ? 0.38 : 0.045;
}

QImage recoloured(QImage image, const QColor& colour, QPainter::CompositionMode mode) {
    QPainter painter(&image);
    painter.setCompositionMode(mode);
    painter.fillRect(image.rect(), colour);
    return image;
}

/// Red becomes a light blue. A plain swap of the two channels would be too dark to read.
QImage azure(QImage image) {
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const int warmth = std::max(qRed(pixel) - qGreen(pixel), 0);
        if (qRed(pixel) > qBlue(pixel)) {
            pixel = qRgba(qBlue(pixel), qGreen(pixel) + warmth * 3 / 5, qRed(pixel), qAlpha(pixel));
        }
    }
    return image;
}

QImage resized(const QImage& image, QSize size) {
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Turned at twice the size and then halved, which keeps outlines crisp at every angle.
QImage turnedPicture(const QImage& doubled, double degrees, int margin) {
    const QTransform rotation = QTransform().rotate(degrees);
    const QSizeF size = rotation.mapRect(QRectF(doubled.rect())).size();
    const QSize half(qCeil(size.width() / 4) + margin, qCeil(size.height() / 4) + margin);
    QImage large(half * 4, QImage::Format_ARGB32_Premultiplied);
    large.fill(Qt::transparent);
    QPainter painter(&large);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(rotation * QTransform::fromTranslate(2 * half.width(), 2 * half.height()));
    painter.drawImage(-QRectF(doubled.rect()).center(), doubled);
    painter.end();
    return resized(large, half * 2);
}

} // namespace

QImage styledPicture(const QString& name, SpriteStyle style, int cellPixels) {
    QImage image = art::picture(name, std::max(cellPixels * style.percent / 100, 1));
    switch (style.tint) {
    case SpriteStyle::Tint::Ally:
        return azure(image);
    case SpriteStyle::Tint::Rival:
        return image.rgbSwapped();
    case SpriteStyle::Tint::Flash:
        return recoloured(image, QColor(255, 245, 225, 140), QPainter::CompositionMode_SourceAtop);
    case SpriteStyle::Tint::None:
        break;
    }
    return image;
}

std::unique_ptr<Stamp> Sprite::bake(int turn, int opacity) const {
    const bool hasShadow = m_style.shadow != SpriteStyle::Shadow::None;
    const int softness = std::max(m_cellPixels / 24, 1);
    const QImage body = turnedPicture(styledPicture(m_name, m_style, 2 * m_cellPixels),
                                      360.0 * turn / turns, hasShadow ? softness : 0);
    const int drop = hasShadow ? qCeil(shadowDistance(m_style.shadow) * m_cellPixels) : 0;

    QImage baked(body.size() + QSize(drop, drop), QImage::Format_ARGB32_Premultiplied);
    baked.fill(Qt::transparent);
    QPainter painter(&baked);
    painter.setOpacity(static_cast<double>(opacity) / opacities);
    if (hasShadow) {
        const QColor shade(12, 18, 28, m_style.shadow == SpriteStyle::Shadow::Far ? 70 : 105);
        const QImage small = resized(body, body.size() / softness);
        painter.drawImage(
            drop, drop,
            resized(recoloured(small, shade, QPainter::CompositionMode_SourceIn), body.size()));
    }
    painter.drawImage(0, 0, body);
    painter.end();
    return std::make_unique<Stamp>(baked, QPoint(body.width() / 2, body.height() / 2));
}

} // namespace ravelin
