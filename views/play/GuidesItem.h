// What helps the player decide: the ghost and its range, and the selected tower's range.
#pragma once

#include "views/board/Layer.h"
#include "views/play/Hand.h"

namespace ravelin {

class GuidesItem : public Layer {
public:
    GuidesItem(Stage& stage, const Game& game, const Hand& hand);

protected:
    void draw(const Canvas& canvas) override;

private:
    void drawGhost(const Canvas& canvas, TowerKindId kind, Cell cell, const QColor& colour);
    void drawAim(const Canvas& canvas, AbilityKindId kind, Cell cell, const QColor& colour);
    void drawHeld(const Canvas& canvas, const Placeable& thing, Cell cell);
    void drawSelected(const Canvas& canvas, Cell cell);

    Stage& m_stage;
    const Game& m_game;
    const Hand& m_hand;
};

} // namespace ravelin
