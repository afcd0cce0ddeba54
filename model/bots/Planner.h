// Chooses what a defending bot should buy next.
#pragma once

#include "model/bots/Habits.h"
#include "model/bots/Project.h"

namespace ravelin {

/// The purse, less what the bot hoards.
Money spendable(const Game& game, const Habits& habits);

/// It may be something to save up for. Nothing if no purchase would help.
std::optional<Purchase> planPurchase(const Game& game, const Habits& habits);

} // namespace ravelin
