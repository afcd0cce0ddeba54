// The simulation, the flow field and the bots.
#include "model/game/Sites.h"
#include "model/game/Ways.h"
#include "model/workshop/Shaping.h"
#include "model/workshop/TrialPool.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"

#include <queue>

namespace ravelin::bench {
namespace {

std::vector<int> dijkstra(const WalkMap& map, Cell goal) {
    using Entry = std::pair<int, WalkMap::Index>;
    std::vector<int> costs(map.size(), std::numeric_limits<int>::max());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    costs[map.indexOf(goal)] = 0;
    open.emplace(0, map.indexOf(goal));
    while (!open.empty()) {
        const Entry top = open.top();
        open.pop();
        if (top.first != costs[top.second]) {
            continue;
        }
        map.forEachStep(top.second, [&](WalkMap::Index neighbour, int stepCost) {
            if (const int cost = top.first + map.weight(top.second) * stepCost;
                cost < costs[neighbour]) {
                costs[neighbour] = cost;
                open.emplace(cost, neighbour);
            }
        });
    }
    return costs;
}

Comparison compareGame() {
    const Match start = fixtures::shippedMatch("mill-road");
    const Script script = fixtures::winningOrders("mill-road", start.game().rules());
    Ticks length;
    const double ours = millisecondsOf([&] {
        Match match = start;
        playScript(match, script);
        if (match.state().outcome != Outcome::Won) {
            qFatal("the checked-in orders no longer win");
        }
        length = match.state().tick;
    });
    return {ours, secondsIn(length) * 1000};
}

Comparison compareRebuild(int side) {
    Level level = levelFromTemplate(Template::Maze, side, side);
    level.money = Money{limits::amount};
    Match match = fixtures::matchOf(level, fixtures::rulesWith({}));
    fixtures::play(match, {}, 600);
    const std::vector<Vec> route = currentRoutes(match.game()).front().points;
    // With what the play screen then asks for: the sealing cells, and a preview of the next build.
    const auto give = [&](const Order& order, Cell next) {
        if (match.give(order) || currentRoutes(match.game(), next).empty()) {
            qFatal("the order was refused");
        }
        sealingCells(match.game(), level.tiles.bounds());
    };
    Random random(1);
    const double both = millisecondsOf([&] {
        const Cell cell = cellAt(route[random.between(side / 8, side * 7 / 8)]);
        give(order::Build{{0}, cell}, cell + Cell{0, 1});
        give(order::Sell{cell}, cell);
    });
    return {both / 2, oneFrame};
}

Comparison compareField() {
    constexpr int side = 1024;
    const std::array goals{Cell{side / 2, side / 2}};
    TileGrid tiles = fixtures::roughTiles(side, side, 1, 10);
    tiles[goals[0]] = Tile::End;
    const WalkMap map(tiles);
    FlowField field;
    std::vector<int> costs;
    const Comparison comparison{millisecondsOf([&] { field = FlowField(map, goals); }),
                                millisecondsOf([&] { costs = dijkstra(map, goals[0]); })};
    map.bounds().forEach([&](Cell cell) {
        if (field.cost(cell).value_or(std::numeric_limits<int>::max()) !=
            costs[map.indexOf(cell)]) {
            qFatal("the flow field and Dijkstra disagree");
        }
    });
    return comparison;
}

/// A second tower just before the goal, which changes the costs of most of the map.
Comparison compareWall(int side) {
    Match start =
        fixtures::matchOf(levelFromTemplate(Template::Maze, side, side), fixtures::rulesWith({}));
    start.give(order::Build{{0}, {side - 3, side / 2}});
    start.game().terrain->field(Side::Rival);
    return {millisecondsOf([&] {
                Match match = start;
                if (match.give(order::Build{{0}, {side - 3, side / 2 + 1}})) {
                    qFatal("the order was refused");
                }
                match.game().terrain->field(Side::Rival);
            }),
            oneFrame};
}

/// Wall time, unlike the other rows, since using every core is part of what is measured.
Comparison comparePlaytest() {
    constexpr int games = 100;
    const std::shared_ptr<const Scenario> scenario =
        fixtures::shippedMatch("mill-road").game().scenario;
    std::vector<Trial> trials;
    const double ours =
        wallMillisecondsOf([&] { trials = *runTrials(scenario, planTrials(games, 1)); });
    if (!summarise(*scenario, trials).isWinnable) {
        qFatal("the bots no longer win");
    }
    Ticks length;
    for (const Trial& trial : trials) {
        length += trial.played + trial.triedAhead;
    }
    return {ours, secondsIn(length) * 1000};
}

} // namespace

std::vector<Row> modelRows() {
    return {{"field-1024", compareField},
            {"build-1024", [] { return compareRebuild(1024); }},
            {"build-2048", [] { return compareRebuild(2048); }},
            {"wall-1024", [] { return compareWall(1024); }},
            {"wall-2048", [] { return compareWall(2048); }},
            {"game", compareGame},
            {"playtest", comparePlaytest}};
}

} // namespace ravelin::bench
