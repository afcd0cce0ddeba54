// One lesson, in the corner of the board where it hides the least.
#pragma once

#include "views/board/BoardView.h"
#include "views/play/Lessons.h"

#include <QFrame>

namespace ravelin {

class HintCard : public QFrame {
    Q_OBJECT
public:
    HintCard(BoardView& view, const Level& level, const Lesson& lesson);

    /// Picks its place anew, clear of any dialog.
    void place();

signals:
    void dismissed();
    void allSkipped();

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    BoardView& m_view;
    const Level& m_level;
};

} // namespace ravelin
