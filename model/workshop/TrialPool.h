// Plays bots' games on all cores.
#pragma once

#include "model/history/Timeline.h"
#include "model/workshop/Playtest.h"

namespace ravelin {

/// Both are called on the threads that play.
struct TrialWatch {
    std::function<bool()> isCancelled{};
    std::function<void(const Trial&)> onTrial{};
};

/// Waits for the trials, and returns them in the order of their plans whatever the number of
/// threads; or nothing if it was cancelled. With 0 threads it takes one for each core.
std::optional<std::vector<Trial>> runTrials(const std::shared_ptr<const Scenario>& scenario,
                                            const std::vector<TrialPlan>& plans,
                                            const TrialWatch& watch = {}, int threads = 0);

/// So many games shared among the skills, and then one for each kind of tower alone.
std::vector<TrialPlan> planPlaytest(const Scenario& scenario, int games, std::int64_t seed);

/// The trial as a replay, wound to its start.
Timeline replayOf(const std::shared_ptr<const Scenario>& scenario, const Trial& trial);

} // namespace ravelin
