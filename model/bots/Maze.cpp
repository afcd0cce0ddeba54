#include "model/bots/Maze.h"

#include "model/bots/Lanes.h"

namespace ravelin {
namespace {

/// The search floods no more cells than this in all, so a large map gets few walls or none.
constexpr std::int64_t mostCellsFlooded = 400'000;
constexpr std::size_t mostStartsTraced = 8;
constexpr std::int64_t mostBlocks = 100;
/// A line with no more open ground than this may be closed, which leaves the walkers to wade.
constexpr std::size_t widestCrossing = 4;
/// In cells from the town.
constexpr int widestRing = 3;

using Wall = std::vector<Cell>;

class Mason {
public:
    Mason(const Game& game, const Habits& habits)
        : m_scenario(*game.scenario),
          m_habits(habits),
          m_map(game.terrain->map()),
          m_starts(m_scenario.startsOf(Side::Rival)) {
        if (const std::optional<Town>& town = m_scenario.level().town) {
            std::ranges::copy_if(
                approachesTo(*town, game), std::back_inserter(m_starts),
                [&](Cell cell) { return game.terrain->field(Side::Rival).cost(cell).has_value(); });
        }
    }

    /// The walls' cells, the most useful wall first.
    std::vector<Cell> lay(std::int64_t mostCells) {
        std::vector<Cell> cells;
        for (Wall wall = bestWall(mostCells); !wall.empty();
             wall = bestWall(mostCells - std::ssize(cells))) {
            block(m_map, wall);
            cells.append_range(wall);
        }
        return cells;
    }

private:
    static void block(WalkMap& map, const Wall& wall) {
        for (const Cell cell : wall) {
            map.setWeight(cell, 0);
        }
    }

    /// Wading counts for more, since it slows or burns.
    std::int64_t lengthOf(const std::vector<Cell>& way) const {
        constexpr int stepsOfWading = 3;
        const auto isWaded = [&](Cell cell) {
            return m_map.weight(cell) > walkWeight(Tile::Field);
        };
        return std::ssize(way) + (stepsOfWading - 1) * std::ranges::count_if(way, isWaded);
    }

    /// The steps from the starts to the goals, or 0 if the wall cuts one off.
    std::int64_t stepsPast(const Wall& wall) {
        m_flooded += m_map.size();
        WalkMap map = m_map;
        block(map, wall);
        const FlowField field(std::move(map), m_scenario.goalsOf(Side::Rival));
        if (!std::ranges::all_of(m_starts,
                                 [&](Cell cell) { return field.cost(cell).has_value(); })) {
            return 0;
        }
        std::int64_t steps = 0;
        for (const Cell start : sampleOf(m_starts, mostStartsTraced)) {
            steps += lengthOf(field.trace(start));
        }
        return steps;
    }

    bool isOpen(Cell cell) const {
        return m_map.weight(cell) > 0 && isBuildable(m_scenario.layout().tiles[cell]);
    }

    /// The open ground of each row, column and diagonal: whole, and with a gap at either end.
    std::vector<Wall> straightWalls(std::int64_t mostCells) const {
        const CellRect bounds = m_map.bounds();
        const int linesEachSlant = bounds.width + bounds.height;
        std::vector<Wall> lines(std::size_t{4} * linesEachSlant);
        bounds.forEach([&](Cell cell) {
            const std::array places{cell.x, cell.y, cell.x + cell.y,
                                    cell.x - cell.y + bounds.height};
            for (int slant = 0; slant < std::ssize(places) && isOpen(cell); ++slant) {
                // A line that is too long to build even with a gap need grow no longer.
                if (Wall& line = lines[slant * linesEachSlant + places[slant]];
                    std::ssize(line) <= mostCells + 1) {
                    line.push_back(cell);
                }
            }
        });
        std::erase(lines, Wall{});
        std::vector<Wall> walls;
        for (const Wall& line : lines) {
            if (line.size() > 1) {
                walls.emplace_back(line.begin() + 1, line.end());
                walls.emplace_back(line.begin(), line.end() - 1);
            }
            if (line.size() <= widestCrossing) {
                walls.push_back(line);
            }
        }
        return walls;
    }

    /// Rings round a town, each with a gate in the middle of one side.
    std::vector<Wall> ringsAround(const Town& town) const {
        std::vector<Wall> walls;
        for (int distance = 1; distance < std::min(town.margin, widestRing + 1); ++distance) {
            const CellRect outer = town.area.grown(distance);
            Wall ring;
            outer.intersected(m_map.bounds()).forEach([&](Cell cell) {
                if (!outer.grown(-1).contains(cell) && isOpen(cell)) {
                    ring.push_back(cell);
                }
            });
            for (const Cell gate : middlesOfSides(outer)) {
                std::erase(walls.emplace_back(ring), gate);
            }
        }
        std::erase(walls, Wall{});
        return walls;
    }

    std::vector<Wall> possibleWalls(std::int64_t mostCells) const {
        const std::optional<Town>& town = m_scenario.level().town;
        return town ? ringsAround(*town) : straightWalls(mostCells);
    }

    /// The one that adds the most steps for its length.
    Wall bestWall(std::int64_t mostCells) {
        if (mostCells == 0 || m_starts.empty() || m_flooded + m_map.size() > mostCellsFlooded) {
            return {};
        }
        const std::int64_t present = stepsPast({});
        Wall best;
        std::int64_t bestWorth = 0;
        int subject = 0;
        for (const Wall& wall : possibleWalls(mostCells)) {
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
    std::vector<Cell> m_starts;
    std::int64_t m_flooded = 0;
};

} // namespace

std::vector<Order> planMaze(const Game& game, const Habits& habits) {
    const RuleSet& rules = game.rules();
    const std::vector<TowerKindId> kinds = kindsOpenTo(habits, *game.scenario);
    if (kinds.empty()) {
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
