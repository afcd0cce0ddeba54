#include "model/level/Coverage.h"

namespace ravelin {

Coverage::Coverage(const Grid<std::uint8_t>& isCrossed, Fixed range)
    : m_before(isCrossed.width() + 1, isCrossed.height()) {
    isCrossed.bounds().forEach(
        [&](Cell cell) { m_before[{cell.x + 1, cell.y}] = m_before[cell] + isCrossed[cell]; });
    int halfWidth = range.floor();
    for (int rows = 0; rows <= range.floor(); ++rows) {
        while (!isWithin(centreOf({}), centreOf({halfWidth, rows}), range)) {
            --halfWidth;
        }
        m_halfWidths.push_back(halfWidth);
    }
}

int Coverage::at(Cell cell) const {
    const int reach = static_cast<int>(m_halfWidths.size()) - 1;
    const int lastRow = std::min(cell.y + reach, m_before.height() - 1);
    int count = 0;
    for (int y = std::max(cell.y - reach, 0); y <= lastRow; ++y) {
        const int halfWidth = m_halfWidths[std::abs(y - cell.y)];
        count += m_before[{std::min(cell.x + halfWidth + 1, m_before.width() - 1), y}] -
                 m_before[{std::max(cell.x - halfWidth, 0), y}];
    }
    return count;
}

Fixed longestRange(const RuleSet& rules) {
    Fixed longest;
    for (const TowerKind& kind : rules.towers) {
        longest = std::max(longest, kind.levels.front().range());
    }
    return longest;
}

} // namespace ravelin
