// What is wrong with a level, or merely odd.
#pragma once

#include "model/level/Layout.h"

namespace ravelin {

enum class Severity {
    /// The level cannot be played.
    Error,
    Warning,
};

constexpr auto namesOf(Severity /*tag*/) {
    return std::array{"error", "warning"};
}

struct Problem {
    Severity severity = Severity::Error;
    QString message;
    std::optional<Cell> cell;
    /// From 1, or 0.
    int wave = 0;

    bool operator==(const Problem&) const = default;
};

/// Errors come first. Of each sort only the first hundred are listed.
std::vector<Problem> findProblems(const Level& level, const Layout& layout, const RuleSet& rules);

bool isPlayable(const std::vector<Problem>& problems);

} // namespace ravelin
