// ravelin-cli check: a level's routes, waves and problems.
#include "app/cli/Command.h"
#include "model/base/NodeWriter.h"

#include <ranges>

namespace ravelin::cli {
namespace {

struct RouteReport {
    Cell start;
    int cost;
    double length;
};

/// The length of the way from any cell to a goal. Ways share their ends, so each cell is measured
/// once, however many starts there are.
class WayLengths {
public:
    explicit WayLengths(const FlowField& field)
        : m_field(field), m_known(field.map().bounds().width, field.map().bounds().height) {}

    double from(Cell start) {
        std::vector<Cell> way{start};
        while (m_known[way.back()] == 0 && m_field.next(way.back())) {
            way.push_back(*m_field.next(way.back()));
        }
        for (const auto& [next, cell] : way | std::views::reverse | std::views::pairwise) {
            m_known[cell] = m_known[next] + std::hypot(next.x - cell.x, next.y - cell.y);
        }
        return m_known[start];
    }

private:
    const FlowField& m_field;
    Grid<double> m_known;
};

std::vector<RouteReport> routesOf(const Scenario& scenario) {
    const Layout& layout = scenario.layout();
    std::vector<RouteReport> routes;
    WayLengths ways(layout.field);
    for (const Start& start : layout.starts) {
        if (!start.route && !layout.field.cost(start.cell())) {
            continue;
        }
        const double length =
            start.route ? scenario.level().routes[*start.route].length() : ways.from(start.cell());
        const int cost =
            start.route ? qRound(length * straightCost) : *layout.field.cost(start.cell());
        routes.push_back({start.cell(), cost, std::round(length * 1000) / 1000});
    }
    return routes;
}

std::span<const Wave> wavesOf(const Scenario& scenario) {
    return scenario.isSiege() ? std::span<const Wave>()
                              : scenario.level().wavesUnder(scenario.rules());
}

Node tilesOf(const TileGrid& tiles) {
    Node::List rows(tiles.height(), Node(Node::List()));
    tiles.bounds().forEach([&](Cell cell) {
        rows[cell.y].as<Node::List>()->emplace_back(static_cast<std::int64_t>(tiles[cell]));
    });
    return Node(std::move(rows));
}

Node entryOf(const Wave& wave) {
    Node::Record spawns;
    for (const Wave::Group& group : wave.groups()) {
        spawns.push_back({group.enemy.toStdString(), Node(group.count)});
    }
    return Node(
        Node::Record{{"spawns", Node(std::move(spawns))}, {"durationMs", toNode(wave.duration())}});
}

Node entryOf(const RouteReport& route) {
    return Node(Node::Record{{"start", pairOf(route.start)},
                             {"cost", toNode(route.cost)},
                             {"length", Node(route.length)}});
}

Node entriesOf(const auto& items) {
    Node::List list;
    for (const auto& item : items) {
        list.push_back(entryOf(item));
    }
    return Node(std::move(list));
}

void sayAsJson(const OpenedLevel& opened) {
    const Scenario& scenario = *opened.scenario;
    const Level& level = scenario.level();
    std::vector<Problem> problems = scenario.problems();
    for (const QString& warning : opened.warnings) {
        problems.push_back({Severity::Warning, warning, std::nullopt});
    }
    Node report;
    report.set("name", Node(level.name));
    report.set("mode", toNode(level.mode));
    report.set("width", toNode(level.tiles.width()));
    report.set("height", toNode(level.tiles.height()));
    report.set("playable", Node(scenario.isPlayable()));
    report.set("tiles", tilesOf(level.tiles));
    report.set("routes", entriesOf(routesOf(scenario)));
    report.set("waves", entriesOf(wavesOf(scenario)));
    report.set("problems", listOf(problems));
    sayJson(report);
}

void sayAsText(const Scenario& scenario) {
    const Level& level = scenario.level();
    say(Cli::tr("%1: %2 × %3, %4, %5")
            .arg(spokenNameOf(level), QString::number(level.tiles.width()),
                 QString::number(level.tiles.height()), nameOf(level.mode),
                 scenario.isPlayable() ? Cli::tr("playable") : Cli::tr("unplayable")));
    for (const RouteReport& route : routesOf(scenario)) {
        say(Cli::tr("Route from %1,%2: %3 tiles, cost %4")
                .arg(route.start.x)
                .arg(route.start.y)
                .arg(route.length, 0, 'f', 1)
                .arg(route.cost));
    }
    std::int64_t enemies = 0;
    for (const Wave& wave : wavesOf(scenario)) {
        for (const Wave::Group& group : wave.groups()) {
            enemies += group.count;
        }
    }
    if (!scenario.isSiege()) {
        say(Cli::tr("Waves: %1; enemies: %2").arg(wavesOf(scenario).size()).arg(enemies));
    }
    sayWarnings(scenario.problems());
}

Exit runCheck(const QCommandLineParser& given) {
    const OpenedLevel opened = openGivenLevel(given);
    if (wantsJson(given)) {
        sayAsJson(opened);
    } else {
        sayAsText(*opened.scenario);
    }
    return reportPlayable(*opened.scenario, given.positionalArguments().first());
}

} // namespace

Command checkCommand() {
    return {"check", {"FILE"}, Cli::tr("Show a level's routes, waves and problems."),
            true,    {},       runCheck};
}

} // namespace ravelin::cli
