// Moves enemies along their legs, and lets in those that arrive.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

void moveEnemies(Game& game);

/// Turns toward `heading`, which is of length 1, by at most `radians`.
void turnToward(Enemy& enemy, Vec heading, Fixed radians);

/// Takes lives off the side that the enemy is attacking, and returns how many.
Lives strikeHome(Game& game, const Enemy& enemy, Lives lives);

} // namespace ravelin
