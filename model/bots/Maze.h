// Lays walls across open ground, so that walkers have to wind between them.
#pragma once

#include "model/bots/Habits.h"
#include "model/game/Order.h"

namespace ravelin {

/// Orders to build the cheapest tower. None where walls would not lengthen the way.
std::vector<Order> planMaze(const Game& game, const Habits& habits);

} // namespace ravelin
