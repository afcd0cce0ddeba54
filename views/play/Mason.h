// Lays a dragged wall a few cells at a time, since on a large map each may take a whole frame.
#pragma once

#include "model/live/GameModel.h"

#include <deque>

namespace ravelin {

class Mason : public QObject {
public:
    /// What is still to be laid is dropped when the game is wound to another moment.
    explicit Mason(GameModel& model);

    /// Passes over cells that are built on already.
    void lay(TowerKindId kind, Cell from, Cell to);

private:
    void laySome();

    GameModel& m_model;
    std::deque<order::Build> m_waiting;
    QTimer m_nextTurn;
};

} // namespace ravelin
