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

/// Tints each of the cells with what `colourOf` gives for it, premultiplied. Where several lie
/// under one pixel, only one is asked for.
void tintCells(const Canvas& canvas, CellRect cells, const std::function<QRgb(Cell)>& colourOf,
               Qt::TransformationMode edges = Qt::FastTransformation);

/// Arrows along the route, which move on with `time`. Only those in view cost anything.
void drawRoute(const Canvas& canvas, const Route& route, Sprite& arrow, double time,
               double opacity);

} // namespace ravelin
