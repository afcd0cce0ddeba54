// Picks the enemy to fire on. Ties go to the lowest id.
#pragma once

#include "model/game/Game.h"

#include <span>

namespace ravelin {

struct Search {
    Vec centre;
    Fixed range;
    Quarry quarry;
    Targeting targeting = Targeting::Nearest;
};

/// The best living enemy in range that is not in `passedOver`, or null.
Enemy* pickTarget(Game& game, const Search& search, std::span<const EnemyId> passedOver = {});

} // namespace ravelin
