#include "model/bots/Maze.h"

#include "model/bots/Lanes.h"

namespace ravelin {
namespace {

/// The search floods no more cells than this in all, so a large map gets few walls or none.
constexpr std::int64_t mostCellsFlooded = 200'000;
constexpr std::size_t mostStartsTraced = 8;
constexpr std::int64_t mostBlocks = 100;

using Wall = std::vector<Cell>;

class Mason {
public:
    Mason(const Game& game, const Habits& habits)
        : m_scenario(*game.scenario), m_habits(habits), m_map(game.terrain->map()) {}

    /// The walls' cells, the most useful wall first.
    std::vector<Cell> lay(std::int64_t mostCells) {
        std::vector<Cell> cells;
        for (Wall wall = bestWall(mostCells); !wall.empty();
             wall = bestWall(mostCells - std::ssize(cells))) {
            block(m_map, wall);
            cells.insert(cells.end(), wall.begin(), wall.end());
        }
        return cells;
    }

private:
    static void block(WalkMap& map, const Wall& wall) {
        for (const Cell cell : wall) {
            map.setWeight(cell, 0);
        }
    }

    /// The steps from the starts to the goals, or 0 if the wall cuts one off.
    std::int64_t stepsPast(const Wall& wall) {
        m_flooded += m_map.size();
        WalkMap map = m_map;
        block(map, wall);
        const FlowField field(std::move(map), m_scenario.goalsOf(Side::Rival));
        const std::vector<Cell>& starts = m_scenario.startsOf(Side::Rival);
        if (!std::ranges::all_of(starts, [&](Cell cell) { return field.cost(cell).has_value(); })) {
            return 0;
        }
        std::int64_t steps = 0;
        for (const Cell start : sampleOf(starts, mostStartsTraced)) {
            steps += std::ssize(field.trace(start));
        }
        return steps;
    }

    /// Each row and column of open ground, once with a gap at either end.
    std::vector<Wall> possibleWalls() const {
        const CellRect bounds = m_map.bounds();
        std::vector<Wall> lines(bounds.width + bounds.height);
        bounds.forEach([&](Cell cell) {
            if (m_map.weight(cell) > 0 && isBuildable(m_scenario.layout().tiles[cell])) {
                lines[cell.x].push_back(cell);
                lines[bounds.width + cell.y].push_back(cell);
            }
        });
        std::vector<Wall> walls;
        for (const Wall& line : lines) {
            if (line.size() > 1) {
                walls.emplace_back(line.begin() + 1, line.end());
                walls.emplace_back(line.begin(), line.end() - 1);
            }
        }
        return walls;
    }

    /// The one that adds the most steps for its length.
    Wall bestWall(std::int64_t mostCells) {
        if (mostCells == 0) {
            return {};
        }
        const std::int64_t present = stepsPast({});
        Wall best;
        std::int64_t bestWorth = 0;
        int subject = 0;
        for (const Wall& wall : possibleWalls()) {
            if (std::ssize(wall) > mostCells || m_flooded > mostCellsFlooded) {
                continue;
            }
            const Percent bias = biasOf(m_habits, ++subject, m_habits.towerBias);
            const std::int64_t worth = (stepsPast(wall) - present) * bias.value / std::ssize(wall);
            if (worth > bestWorth) {
                best = wall;
                bestWorth = worth;
            }
        }
        return best;
    }

    const Scenario& m_scenario;
    const Habits& m_habits;
    WalkMap m_map;
    std::int64_t m_flooded = 0;
};

} // namespace

std::vector<Order> planMaze(const Game& game, const Habits& habits) {
    const RuleSet& rules = game.rules();
    const std::vector<TowerKindId> kinds = kindsOpenTo(habits, *game.scenario);
    if (kinds.empty() || game.scenario->startsOf(Side::Rival).empty()) {
        return {};
    }
    const auto priceOfKind = [&](TowerKindId kind) { return rules[kind].levels[0].price.value; };
    const TowerKindId cheapest = std::ranges::min(kinds, {}, priceOfKind);
    const Money budget = scaled(game.player().money, habits.mazeShare);
    const std::int64_t blocks = budget.value / std::max<std::int64_t>(priceOfKind(cheapest), 1);
    std::vector<Order> orders;
    for (const Cell cell : Mason(game, habits).lay(std::min(blocks, mostBlocks))) {
        orders.emplace_back(order::Build{cheapest, cell});
    }
    return orders;
}

} // namespace ravelin
