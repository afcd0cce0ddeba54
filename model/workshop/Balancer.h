// Rescales a level's waves until the bots' results fit a difficulty.
#pragma once

#include "model/workshop/Playtest.h"

namespace ravelin {

struct Balancing {
    WaveList waves;
    PlaytestReport before;
    PlaytestReport after;
    /// If not, `waves` are the nearest that were found.
    bool fits = false;
};

/// What a designer can do when no waves fit.
QString adviceOnMisfit();

/// Plays each plan, and returns the trials in the same order, or nothing if it was cancelled.
using RunTrials = std::function<std::optional<std::vector<Trial>>(
    const std::shared_ptr<const Scenario>&, const std::vector<TrialPlan>&)>;

/// The most times that `balanceWaves` calls `run`.
constexpr int mostBalancingRuns = 25;

/// On easy the novice usually wins, on normal the average bot does and the novice does not, and on
/// hard only the expert does. Nothing if it was cancelled. Throws a FileError for a siege.
std::optional<Balancing> balanceWaves(const std::shared_ptr<const Scenario>& scenario,
                                      Difficulty target, const RunTrials& run);

} // namespace ravelin
