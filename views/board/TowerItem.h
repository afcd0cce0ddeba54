// One tower: a base, and a turret that performs.
#pragma once

#include "model/game/Game.h"
#include "views/board/Layer.h"
#include "views/board/Looks.h"

namespace ravelin {

class TowerItem : public Layer {
public:
    TowerItem(Stage& stage, const Game& game, TowerId id);

    /// Takes on the tower's look, and swells for a moment if `withFlourish`.
    void dress(bool withFlourish);

    QRectF boundingRect() const override;
    bool animate(double seconds) override;
    void settle() override { m_flourishLeft = 0; }

protected:
    void draw(const Canvas& canvas) override;

private:
    /// Null for the moment between a sale and this item's removal.
    const Tower* tower() const { return findById(m_game.state.towers, m_id); }
    double secondsSinceFiring(const Tower& tower) const;
    void drawPips(const Canvas& canvas, const Tower& tower) const;
    void drawAura(const Canvas& canvas, const Tower& tower);

    Stage& m_stage;
    const Game& m_game;
    TowerId m_id;
    QPointF m_centre;
    TowerLook m_look;
    double m_angle;
    double m_flourishLeft = 0;
    /// All the money and lives that it has given, and the seconds since that last grew.
    std::int64_t m_given;
    double m_sinceGiving;
};

} // namespace ravelin
