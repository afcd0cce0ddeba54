#include "model/map/AStar.h"

#include <queue>

#include <algorithm>
#include <limits>

namespace ravelin {
namespace {

/// The cost over cells of weight 1, which no real way beats.
int leastCost(Cell from, Cell to, Steps steps) {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    const int diagonals = steps == Steps::EightWays ? std::min(across, down) : 0;
    return diagonals * diagonalCost + (across + down - 2 * diagonals) * straightCost;
}

} // namespace

std::optional<Path> findPath(const WalkMap& map, Cell from, Cell to, Steps steps) {
    if (map.weight(from) == 0 || map.weight(to) == 0) {
        return std::nullopt;
    }
    std::vector<int> costs(map.size(), std::numeric_limits<int>::max());
    std::vector<WalkMap::Index> cameFrom(map.size());
    // Estimate, cost left and cell: no two are equal, so every library pops them in one order.
    using Entry = std::tuple<int, int, WalkMap::Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto reach = [&](WalkMap::Index cell, int cost, WalkMap::Index previous) {
        if (cost < costs[cell]) {
            costs[cell] = cost;
            cameFrom[cell] = previous;
            const int left = leastCost(map.cellOf(cell), to, steps);
            open.emplace(cost + left, left, cell);
        }
    };

    const WalkMap::Index goal = map.indexOf(to);
    reach(map.indexOf(from), 0, 0);
    while (!open.empty() && std::get<2>(open.top()) != goal) {
        const WalkMap::Index cell = std::get<2>(open.top());
        const int cost = std::get<0>(open.top()) - std::get<1>(open.top());
        open.pop();
        if (cost != costs[cell]) {
            continue;
        }
        map.forEachStep(cell, [&](WalkMap::Index neighbour, int stepCost) {
            if (steps == Steps::EightWays || stepCost == straightCost) {
                reach(neighbour, cost + map.weight(neighbour) * stepCost, cell);
            }
        });
    }
    if (open.empty()) {
        return std::nullopt;
    }

    Path path{{}, costs[goal]};
    for (WalkMap::Index cell = goal; cell != 0; cell = cameFrom[cell]) {
        path.cells.push_back(map.cellOf(cell));
    }
    std::ranges::reverse(path.cells);
    return path;
}

} // namespace ravelin
