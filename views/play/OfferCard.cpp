#include "views/play/OfferCard.h"

#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QFocusEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace ravelin {

OfferCard::OfferCard(const QIcon& picture, const QString& name, Money price, const QString& key)
    : m_name(name), m_price(amountText(price.value)), m_key(key) {
    setIcon(picture);
    setAccessibleName(tr("%1, %2").arg(name, m_price));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void OfferCard::setAvailability(bool isAffordable, double waiting) {
    const int percent = qCeil(std::clamp(waiting, 0.0, 1.0) * 100);
    if (isAffordable != m_isAffordable || percent != m_waiting) {
        m_isAffordable = isAffordable;
        m_waiting = percent;
        update();
    }
}

void OfferCard::setArrival(std::optional<int> wave) {
    if (std::exchange(m_arrival, wave) != wave) {
        update();
    }
}

QSize OfferCard::sizeHint() const {
    return theme::px({84, 112});
}

QSize OfferCard::minimumSizeHint() const {
    return theme::px({52, 54});
}

OfferCard::Places OfferCard::places() const {
    using theme::px;
    const bool isNarrow = width() < px(72);
    const bool isLow = height() < px(72);
    QRect rest = rect().adjusted(3, 5, -3, -4);
    const auto takeLine = [&] {
        const int lineHeight = px(17);
        rest.setBottom(rest.bottom() - lineHeight);
        return QRect(rest.left(), rest.bottom() + 1, rest.width(), lineHeight);
    };
    Places parts;
    parts.key = {isNarrow ? 5 : 8, isNarrow ? 3 : 5, width() - 12, px(14)};
    if (isLow && !isNarrow) {
        // The price goes beside the picture, which leaves the one line to the name.
        parts.name = takeLine();
        parts.price = rest.adjusted(rest.width() / 2 + px(2), 0, 0, 0);
        rest = {QPoint(px(14), rest.top()), parts.price.bottomLeft()};
    } else {
        parts.price = takeLine();
        parts.name = isNarrow ? QRect() : takeLine();
        rest.adjust(px(10), 0, -px(10), 0);
    }
    const int side = std::min({rest.width(), rest.height(), px(72)});
    parts.picture = {rest.center() - QPoint(side / 2 - 1, side / 2 - 1), QSize(side, side)};
    return parts;
}

void OfferCard::drawContents(QPainter& painter) const {
    const Places parts = places();
    const bool isUsable = m_isAffordable && !m_arrival;
    if (!parts.name.isEmpty()) {
        drawLine(painter, parts.name, Qt::AlignHCenter, m_name,
                 theme::font(width() < theme::px(100) ? 12 : 13, QFont::Medium),
                 isUsable ? theme::text : theme::quiet);
    }
    painter.setOpacity(isUsable ? 1 : m_arrival ? 0.16 : 0.45);
    icon().paint(&painter, parts.picture);
    painter.setOpacity(1);
    if (m_arrival) {
        ravelin::icon("lock").paint(&painter, parts.picture - QMargins(1, 1, 1, 1) *
                                                                  (parts.picture.width() / 4));
        drawLine(painter, parts.price, Qt::AlignHCenter, tr("Wave %1").arg(*m_arrival),
                 theme::font(12), theme::quiet);
    } else {
        drawLine(painter, parts.key, Qt::AlignLeft, m_key, theme::font(11, QFont::Bold),
                 theme::quiet);
        drawLine(painter, parts.price, Qt::AlignHCenter, m_price, theme::font(13, QFont::Bold),
                 theme::verdict(m_isAffordable));
    }
}

void OfferCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), theme::cornerRadius,
                         theme::cornerRadius);
    painter.fillPath(shape, underMouse() || isChecked() ? theme::raised : theme::cards);
    drawContents(painter);
    if (isChecked() || hasFocus()) {
        painter.strokePath(shape, QPen(hasFocus() ? theme::text : theme::action, 2));
    }
    if (m_waiting > 0) {
        painter.setClipRect(0, 0, width(), height() * m_waiting / 100);
        painter.fillPath(shape, theme::faded(theme::bars, 0.72));
    }
}

void OfferCard::enterEvent(QEnterEvent* /*event*/) {
    update();
    emit pointedAt(true);
}

void OfferCard::leaveEvent(QEvent* /*event*/) {
    update();
    emit pointedAt(false);
}

void OfferCard::focusInEvent(QFocusEvent* event) {
    QAbstractButton::focusInEvent(event);
    // Small cards show no name, and a keyboard cannot hover.
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    }
    emit pointedAt(true);
}

} // namespace ravelin
