// All walkers, or all flyers, with their shields, afflictions and health bars.
#pragma once

#include "model/game/Game.h"
#include "views/board/Layer.h"

namespace ravelin {

/// Enemies keep to lanes of their own, so that those on one spot can be told apart.
QPointF drawnPlaceOf(const Enemy& enemy, const Stage& stage);

class EnemiesItem : public Layer {
public:
    EnemiesItem(Stage& stage, const Game& game, bool drawsFlyers);

protected:
    void draw(const Canvas& canvas) override;

private:
    struct Costume {
        PerSide<std::array<Sprite*, 2>> frames;
        Sprite* flash = nullptr;
        Sprite* shield = nullptr;
        Sprite* frost = nullptr;
        Sprite* ring = nullptr;
        /// In cells.
        double radius = 0;
        /// Its health bar at each fill, for the zoom that `m_barsAt` names.
        std::vector<Stamp> bars;
    };

    struct Placed {
        QPoint pixel;
        const Enemy* enemy;
    };

    Costume& costumeOf(EnemyKindId kind);
    void placeInView(const Canvas& canvas);
    void drawUnderlay(const Canvas& canvas, const Placed& placed);
    void drawBody(const Canvas& canvas, const Placed& placed);
    void drawBar(const Canvas& canvas, const Placed& placed);

    Stage& m_stage;
    const Game& m_game;
    bool m_drawsFlyers;
    std::vector<Costume> m_costumes;
    int m_barsAt = 0;
    std::vector<Placed> m_unsorted;
    std::vector<Placed> m_placed;
};

} // namespace ravelin
