// Tells from a cell's eight neighbours alone whether blocking it might part any two others.
#pragma once

#include "model/map/WalkMap.h"

namespace ravelin {

/// Whether a walker cannot go round the cell whose weight that is, within the eight about it.
/// `row` is the map's stride. It has no branch, so that a loop over it is vectorised.
inline bool isNarrow(const std::uint8_t* weight, std::ptrdiff_t row) {
    const auto open = [&](std::ptrdiff_t offset) {
        return static_cast<std::uint8_t>(weight[offset] != 0);
    };
    // Going round the cell, each way into it is counted at the side where it ends.
    const auto endsWay = [&](std::ptrdiff_t side, std::ptrdiff_t next) {
        return static_cast<std::uint8_t>(open(side) & ~(open(side + next) & open(next)));
    };
    const std::uint8_t ways =
        endsWay(1, row) + endsWay(row, -1) + endsWay(-1, -row) + endsWay(-row, 1);
    return ways > 1;
}

inline bool isNarrow(const WalkMap& map, Cell cell) {
    return isNarrow(&map.weights()[map.indexOf(cell)], map.stride());
}

} // namespace ravelin
