// What each wave brings and pays.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

struct WaveTotal {
    /// On normal, with shields and all that splits off.
    Health health;
    /// From killing everything, and the wave's own reward.
    Money income;
};

/// An unknown enemy counts for nothing.
std::vector<WaveTotal> totalsOf(const std::vector<Wave>& waves, const RuleSet& rules);

} // namespace ravelin
