#include "model/workshop/Survey.h"

#include "model/level/Coverage.h"

#include <span>

namespace ravelin {
namespace {

std::vector<Route> routesOf(const Level& level, const Layout& layout) {
    // A slip of the fill tool can make a million starts.
    constexpr std::size_t mostRoutes = 64;
    std::vector<Route> routes;
    for (const Start& start :
         std::span(layout.starts).first(std::min(layout.starts.size(), mostRoutes))) {
        if (Route route = Layout::routeFrom(start, level, layout.field); !route.points.empty()) {
            routes.push_back(std::move(route));
        }
    }
    return routes;
}

Grid<int> coverageOf(const std::vector<Route>& routes, const TileGrid& tiles,
                     const RuleSet& rules) {
    const CellRect map = tiles.bounds();
    Grid<std::uint8_t> isCrossed(map.width, map.height);
    for (const Route& route : routes) {
        route.forEachCell([&](Cell cell) {
            if (map.contains(cell)) {
                isCrossed[cell] = 1;
            }
        });
    }
    const auto gun = std::ranges::find_if(
        rules.towers, [](const TowerKind& kind) { return kind.levels[0].attack.has_value(); });
    const Coverage coverage(isCrossed,
                            gun != rules.towers.end() ? gun->levels[0].range() : Fixed{});
    Grid<int> covered(map.width, map.height);
    map.forEach(
        [&](Cell cell) { covered[cell] = isBuildable(tiles[cell]) ? coverage.at(cell) : 0; });
    return covered;
}

} // namespace

Survey::Survey(const Level& level, const RuleSet& rules)
    : layout(level),
      problems(findProblems(level, layout, rules)),
      routes(routesOf(level, layout)),
      coverage(coverageOf(routes, layout.tiles, rules)),
      pads(std::ranges::count(layout.tiles.values(), Tile::Buildable)) {}

} // namespace ravelin
