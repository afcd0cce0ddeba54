// Says for all cells at once where a block would cut others off from every goal.
#pragma once

#include "model/map/WalkMap.h"

#include <span>
#include <vector>

namespace ravelin {

/// The articulation points of the map. A diagonal step needs both cells beside it, so it joins
/// nothing that straight steps do not, and four neighbours a cell are enough.
///
/// Only a narrow cell can be one: a goal, or a cell that cannot be walked round within the eight
/// about it. So the search takes each row of other cells as one, and its work grows with the
/// obstacles rather than with the open ground.
class Chokepoints {
public:
    /// `map` must outlive it.
    Chokepoints(const WalkMap& map, std::span<const Cell> goals);

    /// Cells that must keep a way to a goal, in the form that `seals` needs. Both are sorted.
    struct Needs {
        std::vector<WalkMap::Index> cells;
        std::vector<std::int32_t> visitOrders;

        bool hasAnyFrom(std::int32_t first, std::int32_t last) const;
    };

    /// Cells that reach no goal as it is are left out.
    Needs needsOf(std::span<const Cell> cells) const;

    /// Whether blocking `cell` would cut another cell off that is needed.
    bool cutsOff(Cell cell, const Needs& needs) const;
    /// Whether it would do that, or is itself needed.
    bool seals(Cell cell, const Needs& needs) const;

    /// Every cell whose blocking would cut any other off.
    std::vector<Cell> cells() const;

private:
    /// Open cells side by side in a row, and their place in the depth-first search.
    struct Run {
        WalkMap::Index begin = 0;
        WalkMap::Index end = 0;
        bool isNarrow = false;
        bool isGoal = false;
        /// From 1; 0 for a run that reaches no goal.
        std::int32_t order = 0;
        /// The earliest order that a run below this one touches; 0 if one is a goal.
        std::int32_t earliest = 0;
    };

    /// What lies behind a cell: the runs of those orders reach a goal only through it.
    struct Cut {
        WalkMap::Index cell = 0;
        std::int32_t first = 0;
        std::int32_t last = 0;
    };

    class Neighbours;

    void findRuns(std::span<const Cell> goals);
    void search(int root, Neighbours& neighbours);

    const WalkMap& m_map;
    /// Both in reading order.
    std::vector<Run> m_runs;
    std::vector<Cut> m_cuts;
    std::int32_t m_visited = 0;
};

} // namespace ravelin
