// Where towers and rocks may stand.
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

} // namespace ravelin
