// What the designer shows of how a level will play: its routes, coverage and problems.
#pragma once

#include "model/level/Coverage.h"
#include "model/level/Problems.h"

namespace ravelin {

struct Survey {
    Survey(const Level& level, const RuleSet& rules);

    Layout layout;
    std::vector<Problem> problems;
    /// From each of the first starts that reaches a goal.
    std::vector<Route> routes;
    /// Of those routes, at the range of the rule set's first tower that attacks.
    Coverage coverage;
    std::ptrdiff_t pads;
};

} // namespace ravelin
