#include "model/map/Chokepoints.h"

#include <algorithm>

namespace ravelin {

Chokepoints::Chokepoints(const WalkMap& map, std::span<const Cell> goals)
    : m_map(map), m_visits(map.size()) {
    std::vector<bool> isGoal(map.size());
    for (const Cell goal : goals) {
        isGoal[map.indexOf(goal)] = true;
    }
    for (const Cell goal : goals) {
        if (map.weight(goal) != 0 && m_visits[map.indexOf(goal)].order == 0) {
            search(map.indexOf(goal), isGoal);
        }
    }
}

std::array<WalkMap::Index, 4> Chokepoints::neighboursOf(WalkMap::Index cell) const {
    return {cell + 1, cell - 1, cell + m_map.stride(), cell - m_map.stride()};
}

void Chokepoints::search(WalkMap::Index root, const std::vector<bool>& isGoal) {
    const auto enter = [&](WalkMap::Index cell, WalkMap::Index parent) {
        ++m_visited;
        m_visits[cell] = {m_visited, m_visited, isGoal[cell] ? 0 : m_visited, parent};
        return cell;
    };
    // The parents serve as the stack: a search can be millions of cells deep.
    for (WalkMap::Index cell = enter(root, 0); cell != 0;) {
        const auto neighbours = neighboursOf(cell);
        const auto* fresh = std::ranges::find_if(neighbours, [&](WalkMap::Index neighbour) {
            return m_map.weight(neighbour) != 0 && m_visits[neighbour].order == 0;
        });
        if (fresh != neighbours.end()) {
            cell = enter(*fresh, cell);
            continue;
        }
        Visit& visit = m_visits[cell];
        visit.last = m_visited;
        for (const WalkMap::Index neighbour : neighbours) {
            const Visit& other = m_visits[neighbour];
            if (other.order != 0) {
                visit.earliest =
                    std::min(visit.earliest, other.parent == cell ? other.earliest : other.order);
            }
        }
        cell = visit.parent;
    }
}

Chokepoints::Needs Chokepoints::needsOf(std::span<const Cell> cells) const {
    Needs needs;
    for (const Cell cell : cells) {
        if (m_map.weight(cell) != 0 && m_visits[m_map.indexOf(cell)].order != 0) {
            needs.visitOrders.push_back(m_visits[m_map.indexOf(cell)].order);
        }
    }
    std::ranges::sort(needs.visitOrders);
    return needs;
}

bool Chokepoints::Needs::hasAnyFrom(std::int32_t first, std::int32_t last) const {
    const auto found = std::ranges::lower_bound(visitOrders, first);
    return found != visitOrders.end() && *found <= last;
}

bool Chokepoints::cutsOff(Cell cell, const Needs& needs) const {
    const WalkMap::Index index = m_map.indexOf(cell);
    return std::ranges::any_of(neighboursOf(index), [&](WalkMap::Index neighbour) {
        const Visit& child = m_visits[neighbour];
        return child.parent == index && child.earliest >= m_visits[index].order &&
               needs.hasAnyFrom(child.order, child.last);
    });
}

bool Chokepoints::seals(Cell cell, const Needs& needs) const {
    const std::int32_t order = m_visits[m_map.indexOf(cell)].order;
    return needs.hasAnyFrom(order, order) || cutsOff(cell, needs);
}

} // namespace ravelin
