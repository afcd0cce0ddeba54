// How many cells that enemies can cross lie within a tower's range of any cell.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

class Coverage {
public:
    /// `isCrossed` is 1 or 0 for each cell.
    Coverage(const Grid<std::uint8_t>& isCrossed, Fixed range);

    int at(Cell cell) const;

private:
    /// For each row, how many crossed cells lie left of each column.
    Grid<std::uint16_t> m_before;
    /// How far the range reaches sideways, so many rows up or down.
    std::vector<int> m_halfWidths;
};

/// The longest range of any tower at its first level.
Fixed longestRange(const RuleSet& rules);

} // namespace ravelin
