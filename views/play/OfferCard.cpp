#include "views/play/OfferCard.h"

#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace ravelin {

OfferCard::OfferCard(const QIcon& picture, const QString& name, Money price, const QString& key)
    : m_name(name), m_price(amountText(price.value)), m_key(key) {
    setIcon(picture);
    setAccessibleName(tr("%1, %2").arg(name, m_price));
    setFocusPolicy(Qt::NoFocus);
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

void OfferCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr int lineHeight = 17;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), theme::cornerRadius,
                         theme::cornerRadius);
    painter.fillPath(shape, underMouse() || isChecked() ? theme::raised : theme::cards);

    const bool showsName = height() >= 72 && width() >= 72;
    QRect rest = rect().adjusted(3, 5, -3, -4);
    const auto takeLine = [&] {
        rest.setBottom(rest.bottom() - lineHeight);
        return QRect(rest.left(), rest.bottom() + 1, rest.width(), lineHeight);
    };
    drawLine(painter, takeLine(), Qt::AlignHCenter, m_price, theme::font(13, QFont::Bold),
             m_isAffordable ? theme::good : theme::bad);
    if (showsName) {
        drawLine(painter, takeLine(), Qt::AlignHCenter, m_name,
                 theme::font(width() < 100 ? 12 : 13, QFont::Medium),
                 m_isAffordable ? theme::text : theme::quiet);
    }
    drawLine(painter, {width() < 72 ? 5 : 8, width() < 72 ? 3 : 5, 20, 14}, Qt::AlignLeft, m_key,
             theme::font(11, QFont::Bold), theme::quiet);

    const int side = std::min({rest.width() - 20, rest.height(), 72});
    painter.setOpacity(m_isAffordable ? 1 : 0.45);
    icon().paint(&painter,
                 QRect(rest.center() - QPoint(side / 2 - 1, side / 2 - 1), QSize(side, side)));
    painter.setOpacity(1);

    if (isChecked()) {
        painter.strokePath(shape, QPen(theme::action, 2));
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

} // namespace ravelin
