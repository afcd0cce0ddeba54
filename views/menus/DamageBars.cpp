#include "views/menus/DamageBars.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Wording.h"

#include <QtConcurrentRun>

namespace ravelin {
namespace {

/// Each as it was when it was sold.
void findSoldTowers(QPromise<std::vector<Tower>>& promise, Timeline timeline) {
    const std::vector<GivenOrder> orders = timeline.history().orders;
    const Ticks end = timeline.state().tick;
    std::vector<Tower> sold;
    for (const GivenOrder& given : orders) {
        const auto* sale = std::get_if<order::Sell>(&given.order);
        if (sale == nullptr || given.tick >= end || promise.isCanceled()) {
            continue;
        }
        timeline.seek(given.tick);
        // A paused player can sell twice on one cell in one tick. The second tower never fired.
        const Tower* tower = findAt(timeline.state().towers, sale->cell);
        if (tower != nullptr && !std::ranges::contains(sold, tower->id, &Tower::id)) {
            sold.push_back(*tower);
        }
    }
    promise.addResult(std::move(sold));
}

} // namespace

DamageBars::DamageBars(const Timeline& timeline) : m_scenario(timeline.game().scenario) {
    setAccessibleName(tr("Damage by tower"));
    add(timeline.state().towers, tr("%1 at %2,%3"));
    connect(&m_search, &QFutureWatcherBase::resultReadyAt, this,
            [this] { add(m_search.result(), tr("%1 at %2,%3 (sold)")); });
    m_search.setFuture(QtConcurrent::run(findSoldTowers, timeline));
}

DamageBars::~DamageBars() {
    m_search.cancel();
}

void DamageBars::add(const std::vector<Tower>& towers, const QString& wording) {
    constexpr std::size_t mostBars = 6;
    for (const Tower& tower : towers) {
        const auto place =
            std::ranges::upper_bound(m_bars, tower.damageDealt, std::greater(), &Bar::damage);
        if (tower.side != Side::Player || tower.damageDealt == Health{} ||
            std::cmp_equal(place - m_bars.begin(), mostBars)) {
            continue;
        }
        const TowerKind& kind = m_scenario->rules()[tower.kind];
        m_bars.insert(place, {iconOf(kind, tower.grade),
                              wording.arg(titleOf(kind, tower.grade), QString::number(tower.cell.x),
                                          QString::number(tower.cell.y)),
                              tower.damageDealt});
        m_bars.resize(std::min(m_bars.size(), mostBars));
    }
    update();
}

void DamageBars::paintEvent(QPaintEvent* /*event*/) {
    const int rowHeight = theme::px(23);
    QPainter painter(this);
    drawCard(painter, rect());
    drawLine(painter, {10, 4, width() - 20, theme::px(18)}, Qt::AlignLeft, accessibleName(),
             theme::font(12), theme::quiet);
    QRect row(rowHeight + 13, theme::px(26), width() - rowHeight - 23, rowHeight - 3);
    for (const Bar& bar : m_bars) {
        const double share = static_cast<double>(bar.damage.value) /
                             static_cast<double>(m_bars.front().damage.value);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::ally, 0.35));
        painter.drawRoundedRect(QRectF(row.topLeft(), QSizeF(row.width() * share, row.height())), 4,
                                4);
        bar.picture.paint(&painter, {10, row.top() - 1, rowHeight - 1, rowHeight - 1});
        drawLine(painter, row.adjusted(6, 0, -theme::px(66), 0), Qt::AlignLeft, bar.name,
                 theme::font(12), theme::text);
        drawLine(painter, row.adjusted(0, 0, -6, 0), Qt::AlignRight, amountText(bar.damage.value),
                 theme::font(12, QFont::DemiBold), theme::text);
        row.translate(0, rowHeight);
    }
}

} // namespace ravelin
