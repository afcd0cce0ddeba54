// The terrain that towers and patches make of a map, and the ways across it.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

/// Whether a tower on that cell changes the terrain.
bool blocksWalkers(const Game& game, Cell cell);

std::shared_ptr<const Terrain> currentTerrain(const Game& game);
/// Replaces the terrain, and reroutes the walkers.
void updateTerrain(Game& game);

/// The walkers' routes from every start, as they would be with `blocked` built on.
std::vector<Route> currentRoutes(const Game& game, std::optional<Cell> blocked = std::nullopt);

} // namespace ravelin
