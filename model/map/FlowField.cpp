#include "model/map/FlowField.h"

#include <algorithm>

namespace ravelin {
namespace {

/// More than the dearest step, so that a ring of this many buckets never laps itself.
constexpr std::int32_t bucketCount = 512;
static_assert(bucketCount > heaviestWeight * diagonalCost);

/// A repair that would forget more than one cell in so many takes longer than a rebuild.
constexpr int cellsForEachForgotten = 16;
/// How far ahead the flood asks for the memory that it will need.
constexpr std::size_t cellsAhead = 6;

/// A list that takes a cell or not without branching: on rough terrain, whether a neighbour
/// improves cannot be predicted.
class Bucket {
public:
    std::span<const WalkMap::Index> cells() const { return {m_cells.data(), m_size}; }
    void clear() { m_size = 0; }

    void add(WalkMap::Index cell) {
        makeRoom(1);
        m_cells[m_size++] = cell;
    }

    /// Offers the four cells at `cost`, and returns how many of them it improved.
    int offer(const std::array<WalkMap::Index, 4>& cells, std::int32_t cost, std::int32_t* costs) {
        makeRoom(cells.size());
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
    void makeRoom(std::size_t more) {
        if (m_size + more > m_cells.size()) {
            m_cells.resize(2 * m_size + more);
        }
    }

    std::vector<WalkMap::Index> m_cells;
    std::size_t m_size = 0;
};

} // namespace

FlowField::FlowField(WalkMap map, std::span<const Cell> goals)
    : m_map(std::move(map)), m_costs(m_map.size()) {
    rebuild(goals);
}

FlowField::FlowField(const FlowField& before, WalkMap map, std::span<const Cell> goals)
    : m_map(std::move(map)), m_costs(before.m_costs) {
    if (!repair(m_map.differencesFrom(before.m_map), goals)) {
        rebuild(goals);
    }
}

void FlowField::rebuild(std::span<const Cell> goals) {
    std::ranges::transform(m_map.weights(), m_costs.begin(),
                           [](int weight) { return weight == 0 ? blocked : unreached; });
    Cells sources;
    openGoals(goals, sources);
    flood(sources);
}

/// Forgets each cost that has lost its way down, then floods in from the cells around those. False,
/// with the costs spoilt, if that is too many.
bool FlowField::repair(const Cells& changed, std::span<const Cell> goals) {
    Cells suspects;
    int mayForget = m_map.size() / cellsForEachForgotten;
    const auto forget = [&](WalkMap::Index cell) {
        m_costs[cell] = m_map.weight(cell) == 0 ? blocked : unreached;
        --mayForget;
        for (const WalkMap::Index row : {cell - m_map.stride(), cell, cell + m_map.stride()}) {
            for (const WalkMap::Index neighbour : {row - 1, row, row + 1}) {
                if (isKnown(m_costs[neighbour])) {
                    suspects.push_back(neighbour);
                }
            }
        }
    };
    std::ranges::for_each(changed, forget);
    Cells sources;
    while (!suspects.empty() && mayForget >= 0) {
        const WalkMap::Index cell = suspects.back();
        suspects.pop_back();
        if (!isKnown(m_costs[cell])) {
            continue;
        }
        if (hasWayDown(cell)) {
            sources.push_back(cell);
        } else {
            forget(cell);
        }
    }
    if (mayForget < 0) {
        return false;
    }
    openGoals(goals, sources);
    flood(sources);
    return true;
}

bool FlowField::hasWayDown(WalkMap::Index cell) const {
    const std::int32_t here = m_costs[cell];
    bool hasWay = here == 0;
    m_map.forEachStep(cell, [&](WalkMap::Index neighbour, int stepCost) {
        hasWay = hasWay || m_costs[neighbour] == here - m_map.weight(neighbour) * stepCost;
    });
    return hasWay;
}

void FlowField::openGoals(std::span<const Cell> goals, Cells& sources) {
    for (const Cell goal : goals) {
        if (const WalkMap::Index cell = m_map.indexOf(goal); m_costs[cell] == unreached) {
            m_costs[cell] = 0;
            sources.push_back(cell);
        }
    }
}

/// Spreads from those of `sources` whose cost is known, each when the flood has risen to it.
void FlowField::flood(const Cells& sources) {
    std::int32_t* const costs = m_costs.data();
    std::vector<std::pair<std::int32_t, WalkMap::Index>> springs;
    for (const WalkMap::Index cell : sources) {
        if (isKnown(costs[cell])) {
            springs.emplace_back(costs[cell], cell);
        }
    }
    std::ranges::sort(springs);
    springs.erase(std::unique(springs.begin(), springs.end()), springs.end());

    std::vector<Bucket> buckets(bucketCount);
    const WalkMap::Index row = m_map.stride();
    std::int64_t waiting = 0;
    auto spring = springs.begin();
    // Every step costs an even amount.
    for (std::int32_t cost = 0; waiting > 0 || spring != springs.end(); cost += 2) {
        cost = waiting > 0 ? cost : spring->first;
        Bucket& current = buckets[cost % bucketCount];
        for (; spring != springs.end() && spring->first == cost; ++spring) {
            current.add(spring->second);
            ++waiting;
        }
        const std::span cells = current.cells();
        for (std::size_t place = 0; place < cells.size(); ++place) {
            // On a huge map each cell of the front lies in memory of its own.
            const WalkMap::Index coming = cells[std::min(place + cellsAhead, cells.size() - 1)];
            __builtin_prefetch(costs + coming - row);
            __builtin_prefetch(costs + coming + row);
            __builtin_prefetch(m_map.weights().data() + coming);
            const WalkMap::Index cell = cells[place];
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
        waiting -= std::ssize(cells);
        current.clear();
    }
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
