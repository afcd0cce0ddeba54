#include "views/theme/Drawing.h"

#include "views/theme/Theme.h"

namespace ravelin {

void drawLine(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text,
              const QFont& font, const QColor& colour) {
    // Other languages have longer words than the boxes were made for.
    const int smallest = font.pixelSize() * 4 / 5;
    QFont fitting = font;
    while (fitting.pixelSize() > smallest &&
           QFontMetricsF(fitting).horizontalAdvance(text) > box.width()) {
        fitting.setPixelSize(fitting.pixelSize() - 1);
    }
    painter.setFont(fitting);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void drawCard(QPainter& painter, const QRect& box) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::cards);
    painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
}

} // namespace ravelin
