// What the designer shows of how a level will play: its routes, coverage and problems.
#pragma once

#include "model/level/Problems.h"

namespace ravelin {

struct Survey {
    Survey(const Level& level, const RuleSet& rules);

    Layout layout;
    std::vector<Problem> problems;
    /// From each of the first starts that reaches a goal.
    std::vector<Route> routes;
    /// For each buildable cell, the cells of those routes within the range of the rule set's first
    /// tower that attacks.
    Grid<int> coverage;
    std::ptrdiff_t pads;
};

} // namespace ravelin
