// Decides what each of a game's events looks like.
#pragma once

#include "model/game/Game.h"
#include "views/board/ParticlesItem.h"

namespace ravelin {

class Fireworks {
public:
    /// `marks` lies under the enemies and `air` over everything.
    Fireworks(Stage& stage, const Game& game, ParticlesItem& marks, ParticlesItem& air);

    void show(const Event& event);

private:
    double chance(double least, double most);
    void scatter(Sprite& sprite, QPointF place, int count, double speed, double life);
    void rise(Sprite& sprite, QPointF place);
    void blast(QPointF place, int percent);
    void ring(QPointF centre, double radius, const QColor& colour, double life);
    void bolt(QPointF from, QPointF to);
    void number(const QString& pattern, const Event& event, const QColor& colour);

    const Attack& attackOf(const Event& event) const;
    void showHit(const Event& event);
    void showPulse(const Event& event);
    void showKill(const Event& event);
    void showHarmAtHome(const Event& event);

    Stage& m_stage;
    const Game& m_game;
    ParticlesItem& m_marks;
    ParticlesItem& m_air;
    /// Apart from the game's, so that decoration never changes a result.
    Random m_random;
};

} // namespace ravelin
