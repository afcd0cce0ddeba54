// Where towers may stand, what they sell for, and the terrain that they make.
#pragma once

#include "model/game/Game.h"
#include "model/game/Refusal.h"

namespace ravelin {

/// Whether the cell may be blocked, by a tower or a rock.
std::optional<Refusal> checkBlock(const Game& game, Cell cell);
/// Whether the side may build that tower there, leaving the price aside.
std::optional<Refusal> checkSite(const Game& game, Side side, TowerKindId kind, Cell cell);

/// The buildable cells in `area` where a tower would cut off a start or a walker.
std::vector<Cell> sealingCells(const Game& game, CellRect area);
/// The walkers' routes from every start, as they would be with `blocked` built on.
std::vector<Route> currentRoutes(const Game& game, std::optional<Cell> blocked = std::nullopt);

Money refundFor(const Game& game, const Tower& tower);

void buildTower(Game& game, Side side, TowerKindId kind, Cell cell);
void upgradeTower(Game& game, Tower& tower, Grade grade);
void sellTower(Game& game, const Tower& tower);

std::shared_ptr<const Terrain> currentTerrain(const Game& game);
/// Replaces the terrain, and reroutes the walkers.
void updateTerrain(Game& game);
void findSupporters(Game& game);

} // namespace ravelin
