// What is paid over time and after each wave.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

/// Whether towers with an income are earning it now.
bool areTowersEarning(const Game& game);
void earnIncome(Game& game);

/// The wave's reward, and what towers give after a wave.
void payForWave(Game& game, Side side, int number);
void payBonus(Game& game, Side side, Money bonus);

/// On average, at this moment.
Money incomeEachSecond(const Game& game, Side side);

} // namespace ravelin
