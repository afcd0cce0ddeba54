// What lies on the ground in a game: moving water and lava, rocks, pools, burrows and bombs.
#pragma once

#include "model/game/Game.h"
#include "views/board/Layer.h"

namespace ravelin {

class GroundItem : public Layer {
public:
    GroundItem(Stage& stage, const Game& game);

protected:
    void draw(const Canvas& canvas) override;

private:
    void drawLiquids(const Canvas& canvas);
    void drawRocks(const Canvas& canvas);
    void drawPools(const Canvas& canvas);
    void drawBurrows(const Canvas& canvas);
    void drawBombs(const Canvas& canvas);

    Stage& m_stage;
    const Game& m_game;
};

} // namespace ravelin
