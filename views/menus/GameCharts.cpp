#include "views/menus/GameCharts.h"

#include "views/menus/DamageBars.h"
#include "views/theme/LineChart.h"
#include "views/theme/Theme.h"

#include <QGridLayout>

namespace ravelin {
namespace {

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
    grid->addWidget(new DamageBars(timeline), 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setMaximumHeight(theme::px(170));
}

} // namespace ravelin
