// Makes waves heavier or lighter, keeping their kinds and their order.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

struct WaveScale {
    /// Of the enemies that come each second. Small fry pay for the towers that kill them, so their
    /// number changes less than their pace. Bosses change in number.
    Percent pressure = whole;
    /// Of every count, on top of that.
    Percent size = whole;
};

/// Every group keeps at least one enemy, and the wave stays within the limits.
Wave rescaled(const Wave& wave, const RuleSet& rules, WaveScale scale);

/// For each wave, the size that stops it from towering over its neighbours.
std::vector<Percent> smoothingOf(const std::vector<Wave>& waves, const RuleSet& rules);

} // namespace ravelin
