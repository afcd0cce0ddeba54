// Says for all cells at once where a block would cut others off from every goal.
#pragma once

#include "model/map/WalkMap.h"

#include <span>
#include <vector>

namespace ravelin {

/// The articulation points of the map. A diagonal step needs both cells beside it, so it joins
/// nothing that straight steps do not, and four neighbours a cell are enough.
class Chokepoints {
public:
    Chokepoints(const WalkMap& map, std::span<const Cell> goals);

    /// Cells that must keep a way to a goal, in the form that `seals` needs.
    struct Needs {
        std::vector<std::int32_t> visitOrders;

        bool hasAnyFrom(std::int32_t first, std::int32_t last) const;
    };

    /// Cells that reach no goal as it is are left out.
    Needs needsOf(std::span<const Cell> cells) const;

    /// Whether blocking `cell` would cut another cell off that is needed.
    bool cutsOff(Cell cell, const Needs& needs) const;
    /// Whether it would do that, or is itself needed.
    bool seals(Cell cell, const Needs& needs) const;

private:
    /// A cell's place in the depth-first search.
    struct Visit {
        /// From 1; 0 for a cell that reaches no goal.
        std::int32_t order = 0;
        /// The order of the last cell below this one.
        std::int32_t last = 0;
        /// The earliest order that a cell below this one touches; 0 if one is a goal.
        std::int32_t earliest = 0;
        WalkMap::Index parent = 0;
    };

    void search(WalkMap::Index root, const std::vector<bool>& isGoal);
    std::array<WalkMap::Index, 4> neighboursOf(WalkMap::Index cell) const;

    WalkMap m_map;
    std::vector<Visit> m_visits;
    std::int32_t m_visited = 0;
};

} // namespace ravelin
