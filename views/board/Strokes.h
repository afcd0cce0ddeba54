// Smooth circles and glowing lines, drawn straight into the frame. QPainter is far slower.
#pragma once

#include "views/board/Canvas.h"

namespace ravelin {

struct Glow {
    /// It fades away to both sides.
    QColor colour;
    /// The opacity of the white line in its middle.
    double core = 1;
};

/// All lengths are in cells.
void strokeCircle(const Canvas& canvas, QPointF centre, double radius, double width,
                  const QColor& colour);
/// `width` is that of the core.
void strokeGlowing(const Canvas& canvas, const QLineF& line, double width, const Glow& glow);

} // namespace ravelin
