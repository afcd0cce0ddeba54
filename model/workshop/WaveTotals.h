// What each wave brings and pays, and games that begin at a later wave.
#pragma once

#include "model/history/Match.h"

namespace ravelin {

struct WaveTotal {
    /// On normal, with shields and all that splits off.
    Health health;
    /// From killing everything, and the wave's own reward.
    Money income;
};

/// An unknown enemy counts for nothing.
std::vector<WaveTotal> totalsOf(const std::vector<Wave>& waves, const RuleSet& rules);

/// A match whose next wave is `number`, with the income of all earlier ones in the purse.
Match matchFromWave(const std::shared_ptr<const Scenario>& scenario, std::int64_t seed, int number);

} // namespace ravelin
