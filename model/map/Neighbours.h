// The cells around a cell.
#pragma once

#include "model/base/Cell.h"

#include <array>

namespace ravelin {

/// Clockwise from the right.
inline constexpr std::array<Cell, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The cell and the eight around it.
constexpr CellRect blockAround(Cell cell) {
    return CellRect{cell.x, cell.y, 1, 1}.grown(1);
}

} // namespace ravelin
