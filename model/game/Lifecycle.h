// Enemies from their appearance to their end: spawning, mending, splitting and dropping.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

struct Recruit {
    EnemyKindId kind;
    Side side;
    Percent strength;
    /// 0 for a troop.
    int wave;
};

void spawnAt(Game& game, const Start& start, const Recruit& recruit);

/// Its shield when whole; none for a kind without one.
Health fullShieldOf(const Game& game, const Enemy& enemy);

/// Lava burns, shields regrow and menders heal.
void tendEnemies(Game& game);

/// Comes last in a tick, because it moves enemies about in their list.
void releaseBroodsAndRemoveDead(Game& game);

} // namespace ravelin
