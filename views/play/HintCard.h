// One lesson, in the corner of the board where it hides the least.
#pragma once

#include "views/board/BoardView.h"
#include "views/play/Lessons.h"

#include <QFrame>

namespace ravelin {

class HintCard : public QFrame {
    Q_OBJECT
public:
    HintCard(BoardView& view, const Game& game, const Lesson& lesson);

    /// Picks its place anew, clear of any dialog and of where enemies will surface.
    void place();

signals:
    void dismissed();
    void allSkipped();

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    BoardView& m_view;
    const Game& m_game;
};

} // namespace ravelin
