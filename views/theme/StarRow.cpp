#include "views/theme/StarRow.h"

#include "model/live/Progress.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QPainter>

namespace ravelin {

void drawStars(QPainter& painter, const QRect& box, double earned) {
    const int side = box.height();
    for (int star = 0; star < mostStars; ++star) {
        const QRect place(box.left() + star * side, box.top(), side, side);
        const double share = std::clamp(earned - star, 0.0, 1.0);
        if (share < 1) {
            icon("star-empty").paint(&painter, place);
        }
        const double size = QEasingCurve(QEasingCurve::OutBack).valueForProgress(share);
        if (const int inset = qRound(side * (1 - size) / 2); share > 0) {
            icon("star").paint(&painter, place.adjusted(inset, inset, -inset, -inset));
        }
    }
}

StarRow::StarRow(int starPixels) {
    setFixedSize(theme::px(starPixels) * mostStars, theme::px(starPixels));
    setStars(0);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (qCeil(value.toDouble()) > qCeil(std::max(m_shown, 0.0))) {
            emit starLanded();
        }
        m_shown = value.toDouble();
        update();
    });
}

void StarRow::setStars(int stars) {
    m_shown = m_stars = stars;
    setAccessibleName(tr("%n star(s)", nullptr, stars));
    update();
}

void StarRow::award(int stars) {
    constexpr int millisEachStar = 380;
    setStars(stars);
    // The first beat is a rest, while what holds the stars comes into view.
    m_arrival.setKeyValues({{0, -1.0}, {1, 1.0 * stars}});
    m_arrival.setDuration(theme::motionMillis((stars + 1) * millisEachStar));
    m_arrival.start();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawStars(painter, rect(), m_shown);
}

} // namespace ravelin
