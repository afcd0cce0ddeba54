// Has bots play the level, and shows their verdict.
#pragma once

#include "model/live/Playtester.h"

#include <QScrollArea>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ravelin {

class SkillResults;

class PlaytestPanel : public QScrollArea {
    Q_OBJECT
public:
    PlaytestPanel(LevelModel& model, Playtester& playtester, QWidget* parent);

    void test();
    void askForBalance();

    QSize sizeHint() const override;

signals:
    void watchRequested();
    /// For a toast.
    void remarked(const QString& text);

private:
    std::shared_ptr<const Scenario> scenario() const;
    QString verdictOf(const PlaytestReport& report) const;
    void offer(const Balancing& balancing);
    void refresh();

    LevelModel& m_model;
    Playtester& m_playtester;
    QLabel* m_verdict;
    QLabel* m_note;
    QProgressBar* m_progress;
    SkillResults* m_results;
    QPushButton* m_run;
    QPushButton* m_watch;
    QPushButton* m_balance;
};

} // namespace ravelin
