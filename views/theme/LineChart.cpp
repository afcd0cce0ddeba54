#include "views/theme/LineChart.h"

#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QPainter>

namespace ravelin {

LineChart::LineChart(const QString& title) {
    setAccessibleName(title);
    setMinimumHeight(theme::px(64));
}

void LineChart::setCurves(QList<Curve> curves) {
    m_curves = std::move(curves);
    update();
}

void LineChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect());
    QPointF most(1, 1);
    for (const Curve& curve : std::as_const(m_curves)) {
        const QPointF corner = curve.points.boundingRect().bottomRight();
        most = {std::max(most.x(), corner.x()), std::max(most.y(), corner.y())};
    }
    const QRect heading(10, 4, width() - 20, theme::px(18));
    drawLine(painter, heading.adjusted(0, 0, -theme::px(76), 0), Qt::AlignLeft, accessibleName(),
             theme::font(12), theme::quiet);
    if (!m_curves.isEmpty()) {
        drawLine(painter, heading, Qt::AlignRight,
                 tr("up to %1").arg(amountText(qRound64(most.y()))), theme::font(12), theme::quiet);
    }
    const QRectF plot = QRectF(rect()).adjusted(10, theme::px(26), -10, -9);
    const QTransform place = QTransform::fromTranslate(plot.left(), plot.bottom())
                                 .scale(plot.width() / most.x(), -plot.height() / most.y());
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme::edges);
    for (const Curve& curve : std::as_const(m_curves)) {
        painter.setPen(QPen(curve.colour, 2, curve.style, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(place.map(curve.points));
    }
}

} // namespace ravelin
