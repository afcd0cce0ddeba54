// Makes waves heavier or lighter, keeping their kinds, their order and about their length.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

/// Every group keeps at least one enemy, and the wave stays within the limits.
Wave rescaled(const Wave& wave, Percent scale);

/// For each wave, the scale that stops it from towering over its neighbours.
std::vector<Percent> smoothingOf(const std::vector<Wave>& waves, const RuleSet& rules);

} // namespace ravelin
