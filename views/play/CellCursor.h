// Points at cells by keyboard, as the mouse does by hovering.
#pragma once

#include "views/board/BoardView.h"
#include "views/play/Hand.h"

namespace ravelin {

class CellCursor {
    Q_DECLARE_TR_FUNCTIONS(ravelin::CellCursor)
public:
    CellCursor(const Game& game, Hand& hand, BoardView& view);

    /// The first use of any of these only shows the cursor.
    void step(Cell direction);
    /// To the next pad or own tower, column by column.
    void jump();
    /// Nothing if it was not showing.
    std::optional<Cell> point();

private:
    std::vector<Cell> sites() const;
    void moveTo(Cell cell);
    QString describe(Cell cell) const;

    const Game& m_game;
    Hand& m_hand;
    BoardView& m_view;
};

} // namespace ravelin
