// Takes the pictures that stand beside a game's saves and replays.
#pragma once

#include "model/live/GameLoop.h"
#include "views/board/BoardView.h"

#include <QDeadlineTimer>

namespace ravelin {

class Photographer : public QObject {
    Q_OBJECT
public:
    Photographer(const BoardView& board, const GameLoop& loop);

    /// A small copy of a recent frame: a frame of its own would hold up the next, and take memory.
    QImage picture() const;

private:
    void glance(const QImage& frame);

    const BoardView& m_board;
    const GameLoop& m_loop;
    QImage m_recent;
    QDeadlineTimer m_nextGlance;
};

/// These two are safe on any thread.
QImage thumbnailOf(const QImage& picture);
QByteArray thumbnailFileOf(const QImage& picture);

} // namespace ravelin
