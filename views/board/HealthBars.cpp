#include "views/board/HealthBars.h"

#include "views/theme/Theme.h"

#include <QPainter>

namespace ravelin {

HealthBars::HealthBars(double radius, int cellPixels, Side side, const PictureOptions& options)
    : m_size(std::max(qRound(radius * 1.25 * cellPixels), 6),
             std::max(cellPixels / (options.isColourBlind ? 11 : 15), cellPixels < 40 ? 3 : 4)),
      m_lift(qRound(radius * cellPixels * (options.isParty ? 1.5 : 1))),
      m_colours{theme::bad, theme::action, theme::good} {
    if (side == Side::Player) {
        m_colours.fill(theme::ally);
    } else if (options.isColourBlind) {
        // These differ in lightness as well as in hue.
        m_colours = {QColor(0xff, 0x50, 0x1e), theme::action, Qt::white};
    }
}

Stamp HealthBars::paint(double share) const {
    const int height = m_size.height();
    const int border = std::max(height / 5, 1);
    QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The empty part lets a crowd show through.
    painter.setBrush(theme::faded(theme::outline, 0.5));
    painter.drawRoundedRect(image.rect(), height / 2.0, height / 2.0);
    QRectF fill = image.rect().adjusted(border, border, -border, -border);
    fill.setWidth(fill.width() * share);
    painter.setBrush(theme::outline);
    painter.drawRoundedRect(fill.adjusted(-border, -border, border, border), height / 2.0,
                            height / 2.0);
    painter.setBrush(m_colours[share > 0.55 ? 2 : share > 0.27 ? 1 : 0]);
    painter.drawRoundedRect(fill, fill.height() / 2, fill.height() / 2);
    painter.end();
    return {image, {image.width() / 2, height + m_lift}};
}

} // namespace ravelin
