#include "views/play/Callout.h"

#include "views/theme/Focus.h"
#include "views/theme/Theme.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainterPath>

namespace ravelin {
namespace {

/// The room around the panel, for its pointer and shadow.
constexpr int rim = 10;

double areaOf(const QRect& box) {
    return 1.0 * box.width() * box.height();
}

} // namespace

Callout::Callout(BoardView& view, const Level& level, Cell cell)
    : QWidget(&view), m_view(view), m_level(level), m_cell(cell) {
    setContentsMargins(rim, rim, rim, rim);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(&view, &BoardView::cameraChanged, this, &Callout::place);
}

double groundHiddenBy(const QRect& spot, const BoardView& view, const Level& level) {
    constexpr int sampleStep = 16;
    double cost = 0;
    for (int y = spot.top(); y < spot.bottom(); y += sampleStep) {
        for (int x = spot.left(); x < spot.right(); x += sampleStep) {
            const Cell cell = BoardInput{view.placeAt(QPoint(x, y)), {}, {}, {}}.cell();
            const Tile tile = level.tiles.valueOr(cell, Tile::Ground);
            const double worth = tile == Tile::Buildable || tile == Tile::Field ? 0.4 : 1;
            cost += walkWeight(tile) > 0 || isBuildable(tile) ? worth * sampleStep * sampleStep : 0;
        }
    }
    return cost;
}

double Callout::costOf(const QRect& spot) const {
    return 1000 * areaOf(spot & m_view.boxOf(m_cell)) + groundHiddenBy(spot, m_view, m_level);
}

void Callout::keyPressEvent(QKeyEvent* event) {
    if (const int step = arrowStepOf(*event); step != 0) {
        cycleFocusWithin(*this, step > 0);
    } else {
        event->ignore();
    }
}

bool Callout::focusNextPrevChild(bool next) {
    cycleFocusWithin(*this, next);
    return true;
}

void Callout::place() {
    layout()->activate();
    const QSize wanted = sizeHint().expandedTo(minimumSize()).boundedTo(maximumSize());
    resize(wanted.width(), hasHeightForWidth() ? heightForWidth(wanted.width()) : wanted.height());
    const QRect target = m_view.boxOf(m_cell);
    QList<QPoint> corners;
    for (const double along : {0.5, 0.3, 0.7, 0.14, 0.86}) {
        const int top = target.center().y() - qRound(height() * along);
        const int left = target.center().x() - qRound(width() * along);
        corners << QPoint(target.right() + 1, top) << QPoint(target.left() - width(), top)
                << QPoint(left, target.bottom() + 1) << QPoint(left, target.top() - height());
    }
    for (QPoint& corner : corners) {
        corner = {std::max(std::min(corner.x(), m_view.width() - width()), 0),
                  std::max(std::min(corner.y(), m_view.height() - height()), 0)};
    }
    move(*std::ranges::min_element(corners, {},
                                   [&](QPoint corner) { return costOf({corner, size()}); }));
    update();
}

void Callout::paintEvent(QPaintEvent* /*event*/) {
    const QRectF panel = QRectF(contentsRect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const QPointF target = m_view.boxOf(m_cell).center() - pos();
    // The pointer is a diamond, half of which sticks out of the side that faces the cell.
    const bool isBeside = target.x() < panel.left() || target.x() > panel.right();
    const QRectF rail = isBeside ? panel.adjusted(0, 24, 0, -24) : panel.adjusted(24, 0, -24, 0);
    const QPointF root(std::clamp(target.x(), rail.left(), rail.right()),
                       std::clamp(target.y(), rail.top(), rail.bottom()));
    QPainterPath pointer;
    pointer.addPolygon(QPolygonF({{-9, 0}, {0, -9}, {9, 0}, {0, 9}}).translated(root));
    QPainterPath shape;
    shape.addRoundedRect(panel, 12, 12);
    shape = shape.united(pointer);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape.translated(2, 4), theme::faded(Qt::black, 0.25));
    painter.setPen(theme::edges);
    painter.setBrush(theme::panels);
    painter.drawPath(shape);
}

} // namespace ravelin
