// Waves for a generated map, each sized to what the defender can have built by then.
#pragma once

#include "model/base/Random.h"
#include "model/level/Level.h"

namespace ravelin {

/// `rules` has the enemies of the `standard` rule set.
std::vector<Wave> planWaves(const Level& level, const RuleSet& rules, Random& random);

} // namespace ravelin
