// Towers fire, shots home and land, and pools eat at what stands in them.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

void fireTowers(Game& game);
void moveShots(Game& game);
void runPools(Game& game);

} // namespace ravelin
