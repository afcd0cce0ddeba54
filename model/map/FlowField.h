// Every cell's cost to the nearest goal. Walkers go downhill on it.
#pragma once

#include "model/map/WalkMap.h"

#include <optional>
#include <span>
#include <vector>

namespace ravelin {

class FlowField {
public:
    FlowField() = default;
    FlowField(WalkMap map, std::span<const Cell> goals);

    const WalkMap& map() const { return m_map; }

    /// Nothing where no goal can be reached.
    std::optional<int> cost(Cell cell) const;

    /// The next cell toward a goal; nothing on a goal or where none can be reached.
    std::optional<Cell> next(Cell cell) const;

    /// The cells from `start` to a goal, both included; empty if none can be reached.
    std::vector<Cell> trace(Cell start) const;

private:
    void flood(std::span<const Cell> goals);

    WalkMap m_map;
    std::vector<std::int32_t> m_costs;
};

} // namespace ravelin
