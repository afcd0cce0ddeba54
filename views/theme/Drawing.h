// What the widgets that paint themselves have in common.
#pragma once

#include <QPainter>

namespace ravelin {

/// Draws `text` in `box`: a little smaller if it does not fit, and after that shortened.
void drawLine(QPainter& painter, const QRect& box, Qt::Alignment alignment, const QString& text,
              const QFont& font, const QColor& colour);

/// The rounded plate under a chart or a group of pictures.
void drawCard(QPainter& painter, const QRect& box);

} // namespace ravelin
