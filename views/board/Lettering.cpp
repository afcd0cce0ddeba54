#include "views/board/Lettering.h"

#include "views/theme/Theme.h"

#include <QPainterPath>

namespace ravelin {
namespace {

Stamp stampOf(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
    const int margin = qCeil(pen.widthF());
    const QRect box =
        path.boundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin);
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawPath(path);
    painter.end();
    return {image, -box.topLeft()};
}

} // namespace

void Lettering::setSize(int size) {
    if (std::exchange(m_size, size) != size) {
        m_glyphs.clear();
    }
}

const Lettering::Glyph& Lettering::glyphOf(char32_t character, QRgb colour) {
    const std::pair key{character, colour};
    if (const auto known = m_glyphs.find(key); known != m_glyphs.end()) {
        return known->second;
    }
    QFont font = theme::font(m_size, QFont::ExtraBold);
    // It goes by the board's zoom, and not by the interface's scale.
    font.setPixelSize(m_size);
    const QString text = QString::fromUcs4(&character, 1);
    const QFontMetrics metrics(font);
    QPainterPath path;
    path.addText(0, qRound(metrics.capHeight() / 2.0), font, text);
    const QPen outline(theme::outline, m_size / 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    Glyph glyph{stampOf(path, outline, theme::outline), stampOf(path, Qt::NoPen, QColor(colour)),
                metrics.horizontalAdvance(text)};
    return m_glyphs.emplace(key, std::move(glyph)).first->second;
}

void Lettering::draw(const Canvas& canvas, const QString& text, const QColor& colour, QPoint centre,
                     int opacity) {
    QVarLengthArray<const Glyph*, 16> glyphs;
    int width = 0;
    for (const char32_t character : text.toUcs4()) {
        glyphs << &glyphOf(character, colour.rgb());
        width += glyphs.back()->advance;
    }
    for (const auto part : {&Glyph::outline, &Glyph::face}) {
        QPoint pixel = centre - QPoint(width / 2, 0);
        for (const Glyph* glyph : glyphs) {
            canvas.draw(glyph->*part, pixel, opacity);
            pixel.rx() += glyph->advance;
        }
    }
}

} // namespace ravelin
