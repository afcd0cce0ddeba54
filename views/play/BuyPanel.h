// The panel beside the board: towers, abilities, and the next wave or a siege's troops.
#pragma once

#include "model/live/GameModel.h"
#include "views/play/Hand.h"

#include <QFrame>

class QAbstractButton;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace ravelin {

class BuyPanel : public QFrame {
    Q_OBJECT
public:
    BuyPanel(GameModel& model, Hand& hand);

    /// In a siege, gives the focus to the first troop.
    void focusTroops();

signals:
    void picked(const ravelin::Placeable& thing);

private:
    void bind(QAbstractButton* button, const Placeable& thing);
    void addTowers(QVBoxLayout* column);
    void addAbilities(QVBoxLayout* column);
    void addTroops(QVBoxLayout* column);
    QLayout* newRallyRow();
    QString callText() const;
    void refresh();

    GameModel& m_model;
    Hand& m_hand;
    QLabel* m_note;
    QPushButton* m_call;
    QPushButton* m_charge = nullptr;
    QWidget* m_troops = nullptr;
};

} // namespace ravelin
