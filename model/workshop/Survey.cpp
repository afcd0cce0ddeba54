#include "model/workshop/Survey.h"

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

Coverage coverageOf(const std::vector<Route>& routes, CellRect map, const RuleSet& rules) {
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
    return {isCrossed, gun != rules.towers.end() ? gun->levels[0].range() : Fixed{}};
}

} // namespace

Survey::Survey(const Level& level, const RuleSet& rules)
    : layout(level),
      problems(findProblems(level, layout, rules)),
      routes(routesOf(level, layout)),
      coverage(coverageOf(routes, level.tiles.bounds(), rules)),
      pads(std::ranges::count(layout.tiles.values(), Tile::Buildable)) {}

} // namespace ravelin
