// What a siege adds: income over time, troops leaving their castle, and their fights.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

/// How many troops may wait in a castle.
constexpr int barracksSize = 200;

/// The strength of a troop that left now. It grows once the siege has lasted long.
Percent troopStrength(const Game& game);

void runSiege(Game& game);
void fightTroops(Game& game);

} // namespace ravelin
