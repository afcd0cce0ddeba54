// Airstrikes, and terrain that lasts a while.
#pragma once

#include "model/game/Game.h"
#include "model/game/Refusal.h"

namespace ravelin {

/// Leaves the price aside.
std::optional<Refusal> checkAbility(const Game& game, Side side, AbilityKindId kind, Cell cell);
void useAbility(Game& game, Side side, AbilityKindId kind, Cell cell);

/// The cells that would change.
std::vector<Cell> cellsChangedBy(const Game& game, const TerrainChange& change, Cell centre);

/// How far the plane flies each tick.
Vec strideOf(const Game& game, const Plane& plane);

void expirePatches(Game& game);
void runAirstrikes(Game& game);

} // namespace ravelin
