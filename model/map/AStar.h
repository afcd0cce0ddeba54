// The cheapest way between two cells, at the same costs as the flow field.
#pragma once

#include "model/map/WalkMap.h"

#include <optional>
#include <vector>

namespace ravelin {

struct Path {
    /// Both ends are included.
    std::vector<Cell> cells;
    int cost = 0;
};

enum class Steps { EightWays, SharedEdges };

std::optional<Path> findPath(const WalkMap& map, Cell from, Cell to,
                             Steps steps = Steps::EightWays);

} // namespace ravelin
