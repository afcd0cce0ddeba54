#include "views/theme/WaitNote.h"

#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace ravelin {

WaitNote::WaitNote(QWidget* window) : QWidget(window) {
    // Or each step of the bar would repaint all that lies under it.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedSize(theme::px(QSize(240, 60)));
    move((window->width() - width()) / 2, window->height() / 3);
    hide();
    m_clock.start();
}

void WaitNote::keepMoving() {
    // Shorter work shows nothing, since the note would only flicker.
    constexpr qint64 unnoticedMillis = 80;
    if (m_clock.hasExpired(unnoticedMillis)) {
        show();
        raise();
        repaint();
    }
}

void WaitNote::paintEvent(QPaintEvent* /*event*/) {
    constexpr qint64 millisEachSweep = 900;
    QPainter painter(this);
    painter.fillRect(rect(), theme::edges);
    painter.fillRect(rect().adjusted(1, 1, -1, -1), theme::bars);
    const int margin = theme::px(14);
    const QRect track(margin, height() - margin - theme::px(4), width() - 2 * margin, theme::px(4));
    drawLine(painter, {0, 0, width(), track.top()}, Qt::AlignHCenter, tr("One moment…"),
             theme::font(14, QFont::DemiBold), theme::text);
    const int length = track.width() / 3;
    const auto reached = static_cast<int>(m_clock.elapsed() % millisEachSweep *
                                          (track.width() + length) / millisEachSweep);
    painter.fillRect(track, theme::raised);
    painter.fillRect(track & QRect(track.left() + reached - length, 0, length, height()),
                     theme::action);
}

} // namespace ravelin
