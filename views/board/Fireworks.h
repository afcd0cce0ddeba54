// Decides what each of a game's events looks like.
#pragma once

#include "model/game/Game.h"
#include "views/board/ParticlesItem.h"
#include "views/board/TalliesItem.h"

namespace ravelin {

class Fireworks {
public:
    /// `marks` lies under the enemies and `air` over everything.
    Fireworks(Stage& stage, const Game& game, ParticlesItem& marks, ParticlesItem& air,
              TalliesItem& tallies);

    void beginFrame() { m_shownThisFrame = 0; }
    void show(const Event& event);

private:
    double chance(double least, double most);
    /// As many of `count` as the options allow.
    int some(int count);
    void scatter(Sprite& sprite, QPointF place, int count, double speed, double life);
    void rise(Sprite& sprite, QPointF place);
    void blast(QPointF place, int percent);
    QPolygonF jagged(QPointF from, QPointF to);
    void bolt(QPointF from, QPointF to);
    void confetti(QPointF place, int count, double speed);
    void tossCoins(QPointF place, int count);
    void dust(QPointF place);

    const Attack& attackOf(const Event& event) const;
    void tally(const Event& event);
    void decorate(const Event& event);
    void showHit(const Event& event);
    void showPulse(const Event& event);
    void showKill(const Event& event);
    void showIncome(const Event& event);
    void showHealing(QPointF place);
    void showBurst(const Event& event);

    Stage& m_stage;
    const Game& m_game;
    ParticlesItem& m_marks;
    ParticlesItem& m_air;
    TalliesItem& m_tallies;
    int m_shownThisFrame = 0;
    /// Apart from the game's, so that decoration never changes a result.
    Random m_random;
};

} // namespace ravelin
