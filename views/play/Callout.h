// A small dialog on the board that points at a cell. It never covers that cell, and covers as
// little road as it can.
#pragma once

#include "views/board/BoardView.h"

#include <QWidget>

namespace ravelin {

/// How much of the road and of the ground to build on lies under `spot`, in weighted pixels.
double groundHiddenBy(const QRect& spot, const BoardView& view, const Level& level);

/// The arrow keys and Tab go round within it.
class Callout : public QWidget {
    Q_OBJECT
public:
    Callout(BoardView& view, const Level& level, Cell cell);

    /// Picks its place. Call it when the contents are complete.
    void place();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    double costOf(const QRect& spot) const;

    BoardView& m_view;
    const Level& m_level;
    Cell m_cell;
};

} // namespace ravelin
