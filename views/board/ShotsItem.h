// What is in the air and is no enemy: shots and planes.
#pragma once

#include "model/game/Game.h"
#include "views/board/Layer.h"

namespace ravelin {

class ShotsItem : public Layer {
public:
    ShotsItem(Stage& stage, const Game& game);

protected:
    void draw(const Canvas& canvas) override;

private:
    void drawShot(const Canvas& canvas, const Shot& shot);

    Stage& m_stage;
    const Game& m_game;
    std::map<const Attack*, Sprite*> m_sprites;
};

} // namespace ravelin
