// How the bots of each skill fared: their lives after each wave, and how often they won.
#pragma once

#include "model/workshop/Playtest.h"

#include <QWidget>

class QLabel;

namespace ravelin {

class LineChart;

class SkillResults : public QWidget {
    Q_OBJECT
public:
    explicit SkillResults(const QString& title);

    void present(const PlaytestReport& report);

private:
    static QString resultOf(const SkillReport& skill);

    LineChart* m_chart;
    std::array<QLabel*, botSkills.size()> m_results{};
};

} // namespace ravelin
