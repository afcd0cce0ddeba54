// Starts waves, runs their events and ends them.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

bool hasNextWave(const Game& game);
bool isWaveRunning(const Game& game);
/// Whether nothing more will come until the player starts it.
bool isAwaitingStart(const Game& game);

/// What calling the next wave pays at this moment.
Money earlyCallBonus(const Game& game);

void startWave(Game& game);
/// Picks the cells where the next wave of a town level surfaces.
void markBurrows(Game& game);
/// The marked cells of running waves that may still spawn.
std::vector<Cell> openBurrows(const State& state);
/// Those and the next wave's; also after the last wave, because endless play may follow.
std::vector<Cell> markedBurrows(const State& state);

void runWaves(Game& game);
void endWaves(Game& game);

/// Adds `change` to the living of the enemy's wave, if it has one.
void countInWave(State& state, const Enemy& enemy, int change);

} // namespace ravelin
