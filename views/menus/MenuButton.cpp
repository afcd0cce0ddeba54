#include "views/menus/MenuButton.h"

#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QEvent>
#include <QPainter>

namespace ravelin {

MenuButton::MenuButton(const char* name, const char* picture, const QString& title,
                       const QString& details) {
    setObjectName(QLatin1String(name));
    setIcon(ravelin::icon(picture));
    setAccessibleName(title);
    setAccessibleDescription(details);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(theme::px(92));
    setMaximumWidth(theme::px(details.isEmpty() ? 170 : 340));
    m_lift.setStartValue(0.0);
    m_lift.setEndValue(1.0);
    m_lift.setDuration(theme::motionMillis(110));
    connect(&m_lift, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

bool MenuButton::event(QEvent* event) {
    if (theme::hasMotion() && (event->type() == QEvent::Enter || event->type() == QEvent::Leave)) {
        m_lift.setDirection(event->type() == QEvent::Enter ? QAbstractAnimation::Forward
                                                           : QAbstractAnimation::Backward);
        m_lift.start();
    }
    return QAbstractButton::event(event);
}

void MenuButton::paintEvent(QPaintEvent* /*event*/) {
    using theme::px;
    constexpr int rise = 3;
    const double lift = isDown() || !theme::hasMotion() ? 0 : m_lift.currentValue().toDouble();
    const QRect face = rect().adjusted(1, 1 + rise, -1, -1).translated(0, -qRound(rise * lift));
    const QColor ink = m_isMain ? theme::bars : theme::text;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::text, 2) : QPen(Qt::NoPen));
    painter.setBrush((m_isMain ? theme::action : theme::cards).lighter(100 + qRound(22 * lift)));
    painter.drawRoundedRect(face, px(12), px(12));

    if (accessibleDescription().isEmpty()) {
        const int side = px(38);
        icon().paint(&painter, {face.center().x() - side / 2, face.top() + px(13), side, side});
        drawLine(painter, {face.left() + 5, face.top() + px(56), face.width() - 10, px(22)},
                 Qt::AlignHCenter, accessibleName(), theme::font(14, QFont::DemiBold), ink);
        return;
    }
    const QRect disc(face.left() + px(14), face.center().y() - px(28), px(56), px(56));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::bars);
    painter.drawEllipse(disc);
    icon().paint(&painter, disc - QMargins(1, 1, 1, 1) * px(10));
    const QRect line(disc.right() + px(12), face.top() + px(17),
                     face.right() - disc.right() - px(20), px(30));
    drawLine(painter, line, Qt::AlignLeft, accessibleName(), theme::font(23, QFont::Bold), ink);
    drawLine(painter, line.translated(0, px(25)), Qt::AlignLeft, accessibleDescription(),
             theme::font(13, QFont::Medium), m_isMain ? ink : theme::quiet);
}

} // namespace ravelin
