// Every cell's cost to the nearest goal. Walkers go downhill on it.
#pragma once

#include "model/map/WalkMap.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace ravelin {

class FlowField {
public:
    FlowField() = default;
    FlowField(WalkMap map, std::span<const Cell> goals);
    /// The same, but found by repairing `before` around the cells where its map differs. The size
    /// and the goals must be those of `before`.
    FlowField(const FlowField& before, WalkMap map, std::span<const Cell> goals);

    const WalkMap& map() const { return m_map; }

    /// Nothing where no goal can be reached.
    std::optional<int> cost(Cell cell) const {
        const int known = m_map.bounds().contains(cell) ? m_costs[m_map.indexOf(cell)] : blocked;
        return isKnown(known) ? std::optional(known) : std::nullopt;
    }

    /// The next cell toward a goal; nothing on a goal or where none can be reached.
    std::optional<Cell> next(Cell cell) const;

    /// The cells from `start` to a goal, both included; empty if none can be reached.
    std::vector<Cell> trace(Cell start) const;

    friend bool operator==(const FlowField&, const FlowField&) = default;

private:
    using Cells = std::vector<WalkMap::Index>;

    static constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
    /// Lower than any cost, so that the flood needs no other test to keep out of blocked cells.
    static constexpr std::int32_t blocked = -1;

    static bool isKnown(std::int32_t cost) { return cost != blocked && cost != unreached; }

    void rebuild(std::span<const Cell> goals);
    bool repair(const Cells& changed, std::span<const Cell> goals);
    bool hasWayDown(WalkMap::Index cell) const;
    void openGoals(std::span<const Cell> goals, Cells& sources);
    void flood(const Cells& sources);

    WalkMap m_map;
    std::vector<std::int32_t> m_costs;
};

} // namespace ravelin
