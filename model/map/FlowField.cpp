#include "model/map/FlowField.h"

#include <limits>

namespace ravelin {
namespace {

constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
/// Lower than any cost, so that the flood needs no other test to keep out of blocked cells.
constexpr std::int32_t blocked = -1;

/// More than the dearest step, so that a ring of this many buckets never laps itself.
constexpr std::int32_t bucketCount = 512;
static_assert(bucketCount > heaviestWeight * diagonalCost);

/// A list that takes a cell or not without branching: on rough terrain, whether a neighbour
/// improves cannot be predicted.
class Bucket {
public:
    std::span<const WalkMap::Index> cells() const { return {m_cells.data(), m_size}; }
    void clear() { m_size = 0; }

    /// Offers the four cells at `cost`, and returns how many of them it improved.
    int offer(const std::array<WalkMap::Index, 4>& cells, std::int32_t cost, std::int32_t* costs) {
        if (m_size + cells.size() > m_cells.size()) {
            m_cells.resize(2 * m_size + cells.size());
        }
        WalkMap::Index* const first = m_cells.data() + m_size;
        WalkMap::Index* end = first;
        for (const WalkMap::Index cell : cells) {
            const std::int32_t known = costs[cell];
            costs[cell] = std::min(known, cost);
            *end = cell;
            end += cost < known ? 1 : 0;
        }
        m_size += end - first;
        return static_cast<int>(end - first);
    }

private:
    std::vector<WalkMap::Index> m_cells;
    std::size_t m_size = 0;
};

} // namespace

FlowField::FlowField(WalkMap map, std::span<const Cell> goals)
    : m_map(std::move(map)), m_costs(m_map.size()) {
    const WalkMap::Index size = m_map.size();
    for (WalkMap::Index index = 0; index < size; ++index) {
        m_costs[index] = m_map.weight(index) == 0 ? blocked : unreached;
    }
    flood(goals);
}

void FlowField::flood(std::span<const Cell> goals) {
    std::vector<Bucket> buckets(bucketCount);
    std::int32_t* const costs = m_costs.data();
    const WalkMap::Index row = m_map.stride();
    std::int64_t waiting = 0;
    for (const Cell goal : goals) {
        waiting += buckets[0].offer({m_map.indexOf(goal), 0, 0, 0}, 0, costs);
    }
    // Every step costs an even amount.
    for (std::int32_t cost = 0; waiting > 0; cost += 2) {
        Bucket& current = buckets[cost % bucketCount];
        for (const WalkMap::Index cell : current.cells()) {
            if (costs[cell] != cost) {
                continue;
            }
            // A barred diagonal is offered as cell 0, which is border and never improves.
            const auto corner = [&](WalkMap::Index across, WalkMap::Index down) {
                const bool isOpen = (costs[cell + across] | costs[cell + down]) >= 0;
                return (cell + across + down) * static_cast<int>(isOpen);
            };
            const std::int32_t straight = cost + m_map.weight(cell) * straightCost;
            const std::int32_t diagonal = cost + m_map.weight(cell) * diagonalCost;
            waiting += buckets[diagonal % bucketCount].offer(
                {corner(-1, -row), corner(1, -row), corner(-1, row), corner(1, row)}, diagonal,
                costs);
            waiting += buckets[straight % bucketCount].offer(
                {cell - row, cell - 1, cell + 1, cell + row}, straight, costs);
        }
        waiting -= std::ssize(current.cells());
        current.clear();
    }
}

std::optional<int> FlowField::cost(Cell cell) const {
    const int known = m_map.bounds().contains(cell) ? m_costs[m_map.indexOf(cell)] : blocked;
    return known == blocked || known == unreached ? std::nullopt : std::optional(known);
}

std::optional<Cell> FlowField::next(Cell cell) const {
    const int here = cost(cell).value_or(0);
    if (here == 0) {
        return std::nullopt;
    }
    WalkMap::Index best = 0;
    m_map.forEachStep(m_map.indexOf(cell), [&](WalkMap::Index neighbour, int stepCost) {
        if (best == 0 && m_costs[neighbour] == here - m_map.weight(neighbour) * stepCost) {
            best = neighbour;
        }
    });
    return m_map.cellOf(best);
}

std::vector<Cell> FlowField::trace(Cell start) const {
    std::vector<Cell> cells;
    if (cost(start)) {
        for (std::optional cell = start; cell; cell = next(*cell)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

} // namespace ravelin
