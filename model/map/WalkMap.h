// What each cell costs to enter, and the steps that a walker may take between cells.
#pragma once

#include "model/map/Tile.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ravelin {

constexpr int straightCost = 10;
constexpr int diagonalCost = 14;

/// Cells lie in one array with a blocked border, so that searches need no bounds checks.
class WalkMap {
public:
    using Index = std::int32_t;

    WalkMap() = default;
    explicit WalkMap(const TileGrid& tiles, int (*weightOf)(Tile) = walkWeight);

    CellRect bounds() const { return m_bounds; }
    Index size() const { return static_cast<Index>(m_weights.size()); }
    Index stride() const { return m_bounds.width + 2; }
    Index indexOf(Cell cell) const { return (cell.y + 1) * stride() + cell.x + 1; }
    Cell cellOf(Index index) const { return {index % stride() - 1, index / stride() - 1}; }

    /// 0 where none can walk, also off the map.
    int weight(Cell cell) const { return m_bounds.contains(cell) ? weight(indexOf(cell)) : 0; }
    int weight(Index index) const { return m_weights[index]; }
    void setWeight(Cell cell, int weight) { m_weights[indexOf(cell)] = weight; }
    /// By index.
    std::span<const std::uint8_t> weights() const { return m_weights; }
    /// Where a map of the same size has another weight.
    std::vector<Index> differencesFrom(const WalkMap& other) const;

    /// Calls `visit(neighbour, straightCost or diagonalCost)` for each step from a cell, straight
    /// ones first. A diagonal needs both cells beside it open.
    void forEachStep(Index from, auto&& visit) const {
        const std::array<Index, 4> sides{1, stride(), -1, -stride()};
        for (const Index side : sides) {
            if (weight(from + side) != 0) {
                visit(from + side, straightCost);
            }
        }
        for (std::size_t turn = 0; turn < sides.size(); ++turn) {
            const Index left = sides[turn];
            const Index right = sides[(turn + 1) % sides.size()];
            if (weight(from + left) != 0 && weight(from + right) != 0 &&
                weight(from + left + right) != 0) {
                visit(from + left + right, diagonalCost);
            }
        }
    }

    friend bool operator==(const WalkMap&, const WalkMap&) = default;

private:
    CellRect m_bounds;
    std::vector<std::uint8_t> m_weights;
};

} // namespace ravelin
