#include "views/designer/SkillResults.h"

#include "model/live/Titles.h"
#include "views/theme/LineChart.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>

namespace ravelin {
namespace {

struct SkillLook {
    QColor colour;
    Qt::PenStyle style;
    const char16_t* key;
};

/// The lines differ in pattern as well as in colour.
constexpr std::array skillLooks{SkillLook{theme::lives, Qt::DotLine, u"•••"},
                                SkillLook{theme::ally, Qt::DashLine, u"– –"},
                                SkillLook{theme::good, Qt::SolidLine, u"—"}};

} // namespace

SkillResults::SkillResults(const QString& title) : m_chart(new LineChart(title)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(2, 1);
    grid->addWidget(m_chart, 0, 0, 1, 3);
    for (std::size_t index = 0; index < botSkills.size(); ++index) {
        const int row = static_cast<int>(botSkills.size() - index);
        QLabel* key = newLabel(QString::fromUtf16(skillLooks[index].key));
        key->setStyleSheet(QStringLiteral("font-weight: 800; color: ") +
                           skillLooks[index].colour.name());
        m_results[index] = newLabel({}, "small");
        m_results[index]->setObjectName(nameOf(botSkills[index]));
        m_results[index]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(key, row, 0);
        grid->addWidget(newLabel(titleOf(botSkills[index])), row, 1);
        grid->addWidget(m_results[index], row, 2);
    }
}

QString SkillResults::resultOf(const SkillReport& skill) {
    if (skill.games == 0) {
        return QStringLiteral("…");
    }
    const QString wins = tr("wins %1%").arg(100 * skill.wins / skill.games);
    return 2 * skill.wins >= skill.games || skill.typicalFall == 0
               ? wins
               : tr("%1 · falls in %2").arg(wins).arg(skill.typicalFall);
}

void SkillResults::present(const PlaytestReport& report) {
    QList<LineChart::Curve> curves;
    for (std::size_t index = 0; index < botSkills.size(); ++index) {
        QPolygonF points;
        const std::vector<double>& curve = report.skills[index].livesCurve;
        for (const double lives : curve) {
            // Lives that are bought would flatten the losses, which are what matters here.
            points << QPointF(static_cast<double>(points.size()), std::min(lives, curve.front()));
        }
        curves.prepend({points, skillLooks[index].colour, skillLooks[index].style});
        m_results[index]->setText(resultOf(report.skills[index]));
    }
    m_chart->setCurves(curves);
}

} // namespace ravelin
