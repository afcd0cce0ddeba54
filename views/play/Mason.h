// Lays a dragged wall a few cells at a time, since on a large map each may take a whole frame.
#pragma once

#include "model/live/GameModel.h"

#include <deque>

namespace ravelin {

class Mason : public QObject {
    Q_OBJECT
public:
    /// It stops when the game is wound to another moment.
    explicit Mason(GameModel& model);

    /// Passes over cells that are built on already.
    void lay(TowerKindId kind, Cell from, Cell to);

    bool isBusy() const { return !m_waiting.empty(); }
    /// Drops what is still to be laid.
    void stop();

signals:
    /// A wall was left unfinished.
    void stopped();

private:
    void laySome();

    GameModel& m_model;
    std::deque<order::Build> m_waiting;
    QTimer m_nextTurn;
};

} // namespace ravelin
