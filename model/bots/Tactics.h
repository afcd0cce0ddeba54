// What a skilled bot does in the heat of a wave: it aims its towers and uses abilities.
#pragma once

#include "model/game/Order.h"

namespace ravelin {

/// Turns the towers whose blows would be wasted on small fry onto the strongest enemy.
std::vector<Order> planTargeting(const Game& game);

/// An ability that would harm the enemies within `distance` cells of a goal, if they are worth it.
std::optional<Order> planRescue(const Game& game, int distance);

} // namespace ravelin
