#include "views/menus/GameCharts.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/theme/LineChart.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>
#include <QPainter>

namespace ravelin {
namespace {

class DamageBars : public QWidget {
public:
    explicit DamageBars(const Game& game) {
        constexpr std::size_t mostBars = 6;
        std::vector<Tower> towers = game.state.towers;
        std::erase_if(towers, [](const Tower& tower) {
            return tower.side != Side::Player || tower.damageDealt == Health{};
        });
        std::ranges::stable_sort(towers, std::greater(), &Tower::damageDealt);
        for (const Tower& tower : std::span(towers).first(std::min(towers.size(), mostBars))) {
            const TowerKind& kind = game.rules()[tower.kind];
            m_bars.push_back({iconOf(kind, tower.grade),
                              GameCharts::tr("%1 at %2,%3")
                                  .arg(titleOf(kind, tower.grade), QString::number(tower.cell.x),
                                       QString::number(tower.cell.y)),
                              tower.damageDealt});
        }
        setAccessibleName(GameCharts::tr("Damage by tower"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const int rowHeight = theme::px(23);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::cards);
        painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
        drawLine(painter, {10, 4, width() - 20, theme::px(18)}, Qt::AlignLeft, accessibleName(),
                 theme::font(12), theme::quiet);
        QRect row(rowHeight + 13, theme::px(26), width() - rowHeight - 23, rowHeight - 3);
        for (const Bar& bar : m_bars) {
            const double share = static_cast<double>(bar.damage.value) /
                                 static_cast<double>(m_bars.front().damage.value);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::faded(theme::ally, 0.35));
            painter.drawRoundedRect(
                QRectF(row.topLeft(), QSizeF(row.width() * share, row.height())), 4, 4);
            bar.picture.paint(&painter, {10, row.top() - 1, rowHeight - 1, rowHeight - 1});
            drawLine(painter, row.adjusted(6, 0, -theme::px(66), 0), Qt::AlignLeft, bar.name,
                     theme::font(12), theme::text);
            drawLine(painter, row.adjusted(0, 0, -6, 0), Qt::AlignRight,
                     amountText(bar.damage.value), theme::font(12, QFont::DemiBold), theme::text);
            row.translate(0, rowHeight);
        }
    }

private:
    struct Bar {
        QIcon picture;
        QString name;
        Health damage;
    };

    std::vector<Bar> m_bars;
};

LineChart* chartOf(const QString& title, const QColor& colour, const std::vector<Sample>& samples,
                   auto member) {
    QPolygonF points;
    for (const Sample& sample : samples) {
        points << QPointF(secondsIn(sample.tick), static_cast<double>((sample.*member).value));
    }
    auto* chart = new LineChart(title);
    chart->setCurves({{points, colour}});
    return chart;
}

} // namespace

GameCharts::GameCharts(const Timeline& timeline) {
    const std::vector<Sample>& samples = timeline.history().samples;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(chartOf(tr("Lives"), theme::lives, samples, &Sample::lives), 0, 0);
    grid->addWidget(chartOf(tr("Money"), theme::money, samples, &Sample::money), 1, 0);
    grid->addWidget(new DamageBars(timeline.game()), 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setMaximumHeight(theme::px(170));
}

} // namespace ravelin
