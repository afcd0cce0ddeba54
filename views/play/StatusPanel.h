// The bar over the board: lives, money, wave, state and speed.
#pragma once

#include "model/live/GameLoop.h"
#include "views/play/Hand.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace ravelin {

class StatusPanel : public QFrame {
    Q_OBJECT
public:
    StatusPanel(const GameModel& model, GameLoop& loop, const Hand& hand);

signals:
    void menuRequested();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Gauge {
        QLabel* figure = nullptr;
        QProgressBar* bar = nullptr;
    };

    void addSpeedButtons(QHBoxLayout* row);
    QString stateText() const;
    void refresh();
    void refreshWave();
    void refreshPace();

    const Game& m_game;
    GameLoop& m_loop;
    const Hand& m_hand;
    PerSide<Gauge> m_lives;
    Gauge m_wave;
    QLabel* m_money;
    QLabel* m_income;
    QLabel* m_state;
    QPushButton* m_pause = nullptr;
    std::vector<QPushButton*> m_speeds;
};

} // namespace ravelin
