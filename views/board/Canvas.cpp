#include "views/board/Canvas.h"

namespace ravelin {
namespace {

/// Whole scales come through a painter's transform a little off.
double scaleOf(const QPainter& painter) {
    const double scale = painter.worldTransform().m11();
    return scale < Canvas::smallestWholeCell - 1e-6 ? scale : std::round(scale);
}

/// For each of some pixels in a row or a column, the nearest of those that are stretched over them.
std::vector<int> sourcesOf(int first, int count, int sourceLength, int stretchedLength) {
    std::vector<int> sources(count);
    for (int index = 0; index < count; ++index) {
        sources[index] = static_cast<int>((2 * std::int64_t{first + index} + 1) * sourceLength /
                                          (2 * std::int64_t{stretchedLength}));
    }
    return sources;
}

} // namespace

double angleOf(QPointF direction) {
    constexpr double quarter = std::numbers::pi / 2;
    const double across = std::abs(direction.x());
    const double down = std::abs(direction.y());
    const double slope = std::min(across, down) / (std::max(across, down) + 1e-12);
    const double inOctant = slope * (quarter / 2 + 0.273 * (1 - slope));
    const double inQuadrant = down > across ? quarter - inOctant : inOctant;
    return std::copysign(direction.x() < 0 ? 2 * quarter - inQuadrant : inQuadrant, direction.y());
}

Canvas::Canvas(QPainter& painter)
    : m_painter(painter),
      m_image(*static_cast<BandedImage*>(painter.device())),
      m_size(m_image.size()),
      m_scale(scaleOf(painter)),
      m_cellPixels(qCeil(m_scale)),
      m_origin(painter.worldTransform().map(QPointF()).toPoint()) {}

Canvas Canvas::withArtOf(int leastCellPixels) const {
    Canvas magnified = *this;
    magnified.m_cellPixels = std::max(m_cellPixels, leastCellPixels);
    return magnified;
}

QPainter& Canvas::painter() const {
    m_image.stopDeferring();
    return m_painter;
}

QRect Canvas::pixelsOf(CellRect cells) const {
    return {pixelOf(rectOf(cells).topLeft()), pixelOf(rectOf(cells).bottomRight()) - QPoint(1, 1)};
}

CellRect Canvas::visibleCells(CellRect map, int margin) const {
    const QRectF view(QPointF(-m_origin) / m_scale, QSizeF(m_size) / m_scale);
    const QRect cells = view.toAlignedRect();
    return CellRect{cells.x(), cells.y(), cells.width(), cells.height()}.grown(margin).intersected(
        map);
}

void Canvas::draw(Sprite& sprite, QPoint pixel, double radians, double opacity) const {
    // Nothing is baked for what lies out of view.
    const int reach = sprite.reach(m_cellPixels);
    if (opacity > 0 && pixel.x() > -reach && pixel.y() > -reach &&
        pixel.x() < m_size.width() + reach && pixel.y() < m_size.height() + reach) {
        draw(sprite.stamp(m_cellPixels, {turnOf(radians)}), pixel,
             qRound(std::min(opacity, 1.0) * Stamp::opaque));
    }
}

void Canvas::paste(const QImage& picture, const QRect& place, const QRect& clip) const {
    const QRect area = place & clip & pixels();
    if (area.isEmpty()) {
        return;
    }
    const QPoint corner = area.topLeft() - place.topLeft();
    const bool isStretched = picture.width() != place.width();
    m_image.draw(area, [=,
                        columns = sourcesOf(corner.x(), isStretched ? area.width() : 0,
                                            picture.width(), place.width()),
                        lines = sourcesOf(corner.y(), area.height(), picture.height(),
                                          place.height())](const Raster& rows, int top) {
        const QRect part = area & QRect(0, top, rows.width, rows.height);
        for (int y = part.top(); y <= part.bottom(); ++y) {
            const auto* source =
                reinterpret_cast<const QRgb*>(picture.constScanLine(lines[y - area.top()]));
            QRgb* target = rows.row(y - top) + area.left();
            if (y > part.top() && lines[y - area.top()] == lines[y - area.top() - 1]) {
                std::copy_n(target - rows.stride, area.width(), target);
            } else if (isStretched) {
                std::ranges::transform(columns, target, [source](int x) { return source[x]; });
            } else {
                std::copy_n(source + corner.x(), area.width(), target);
            }
        }
    });
}

QPen Canvas::pen(const QColor& colour, double cells, Qt::PenStyle style) const {
    return {colour, std::max(cells, 1.5 / m_scale), style, Qt::RoundCap, Qt::RoundJoin};
}

void Canvas::hairlines(const QList<QLine>& lines, const QColor& colour, int width) const {
    inPixels([&](QPainter& painter) {
        for (const QLine& line : lines) {
            painter.fillRect(QRect(pixelOf(line.p1()) - QPoint(1, 1) * (width / 2),
                                   QSize(line.dx(), line.dy()) * m_scale + QSize(width, width)),
                             colour);
        }
    });
}

} // namespace ravelin
