// One tower: its record, its numbers before and after an upgrade, its targeting, and selling it.
#pragma once

#include "model/live/GameModel.h"
#include "views/play/Callout.h"
#include "views/play/Hand.h"

class QButtonGroup;
class QLabel;
class QPushButton;

namespace ravelin {

class StatTable;

/// It shows one grade of one tower. When either changes, its owner replaces it.
class UpgradeDialog : public Callout {
    Q_OBJECT
public:
    UpgradeDialog(BoardView& view, GameModel& model, Hand& hand, const Tower& tower);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* newTitleRow(const Tower& tower) const;
    QLayout* newTargetingRow(const Tower& tower);
    QLayout* newUpgradeRow(const Tower& tower);
    QPushButton* newSellButton(const Tower& tower);
    QString recordOf(const Tower& tower) const;
    void offer(Grade grade);
    void refresh();

    GameModel& m_model;
    Hand& m_hand;
    TowerId m_id;
    TowerKindId m_kind;
    Grade m_grade;
    QLabel* m_record;
    QLabel* m_promise;
    StatTable* m_stats;
    QButtonGroup* m_targeting;
    /// Their ids are the grades they lead to.
    QButtonGroup* m_upgrades;
    QPushButton* m_sell = nullptr;
};

} // namespace ravelin
