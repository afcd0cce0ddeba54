#include "views/menus/Curtain.h"

#include "views/theme/Theme.h"

#include <QPainter>

namespace ravelin {

Curtain::Curtain(MenuScreen& menu)
    : QWidget(menu.parentWidget()), m_picture(menu.grab()), m_panels(menu.panelMargins()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(menu.geometry());
    m_opening.setStartValue(0.0);
    m_opening.setEndValue(1.0);
    m_opening.setDuration(theme::motionMillis(420));
    m_opening.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_opening, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_opening, &QVariantAnimation::finished, this, &QWidget::deleteLater);
}

void Curtain::open() {
    show();
    m_opening.start();
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    const double gone = m_opening.currentValue().toDouble();
    QPainter painter(this);
    const auto draw = [&](const QRect& part, double shift) {
        const double ratio = m_picture.devicePixelRatio();
        painter.drawPixmap(QPointF(0, part.top() + qRound(shift)), m_picture,
                           QRectF(0, part.top() * ratio, m_picture.width(), part.height() * ratio));
    };
    draw({0, 0, width(), m_panels.top()}, -gone * m_panels.top());
    draw({0, height() - m_panels.bottom(), width(), m_panels.bottom()}, gone * m_panels.bottom());
    painter.setOpacity(std::max(1 - 2 * gone, 0.0));
    draw(rect() - m_panels, 0);
}

} // namespace ravelin
