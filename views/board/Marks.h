// The lines and rings that guide players and designers.
#pragma once

#include "model/map/Route.h"
#include "model/map/Town.h"
#include "views/board/Canvas.h"

namespace ravelin {

void drawRange(const Canvas& canvas, QPointF centre, Fixed range, const QColor& colour,
               Qt::PenStyle style = Qt::SolidLine);
void drawFrame(const Canvas& canvas, const QRectF& cells, const QColor& colour,
               Qt::PenStyle style = Qt::SolidLine);
void drawZone(const Canvas& canvas, const Town& town);

/// Arrows along the route, which move on with `time`. Only those in view cost anything.
void drawRoute(const Canvas& canvas, const Route& route, Sprite& arrow, double time,
               double opacity);

} // namespace ravelin
