#include "views/board/TalliesItem.h"

#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

namespace ravelin {

void TalliesItem::add(const Tally& tally) {
    constexpr int mostOfOneSort = 24;
    constexpr double longestLife = 2.4;
    constexpr double reachInHeights = 3.3;
    int ofItsSort = 0;
    for (Tally& shown : m_tallies) {
        if (shown.colour != tally.colour || (shown.amount < 0) != (tally.amount < 0)) {
            continue;
        }
        const QPointF off = shown.place - tally.place;
        if (std::max(std::abs(off.x()), std::abs(off.y())) < reachInHeights * m_height) {
            shown.amount += tally.amount;
            shown.life = std::min(shown.age + tally.life, longestLife);
            return;
        }
        ++ofItsSort;
    }
    if (ofItsSort < mostOfOneSort) {
        m_tallies.push_back(tally);
    }
}

bool TalliesItem::animate(double seconds) {
    return growOlder(m_tallies, seconds);
}

void TalliesItem::drawLabels(const Canvas& canvas) {
    constexpr double risingSeconds = 0.7;
    constexpr double fadingSeconds = 0.15;
    const int size = std::clamp(canvas.cellPixels() * 27 / 100, 13, 48);
    m_height = static_cast<double>(size) / canvas.scale();
    m_lettering.setSize(size);
    for (const Tally& tally : m_tallies) {
        const double risen =
            m_stage.options.hasReducedMotion ? 1 : std::min(tally.age / risingSeconds, 1.0);
        const QPointF place = tally.place - QPointF(0, 0.3 + 0.4 * risen * (2 - risen));
        const QString text = (tally.amount < 0 ? u'−' : u'+') + amountText(std::abs(tally.amount));
        const double opacity = std::min((tally.life - tally.age) / fadingSeconds, 1.0);
        m_lettering.draw(canvas, text, tally.colour, canvas.pixelOf(place),
                         qRound(opacity * Stamp::opaque));
    }
}

} // namespace ravelin
