// Builds, upgrades and sells towers.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

Money refundFor(const Game& game, const Tower& tower);

void buildTower(Game& game, Side side, TowerKindId kind, Cell cell);
void upgradeTower(Game& game, Tower& tower, Grade grade);
void sellTower(Game& game, const Tower& tower);

void findSupporters(Game& game);

} // namespace ravelin
