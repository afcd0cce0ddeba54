#include "model/game/Ways.h"

#include "model/game/Steering.h"
#include "model/game/Waves.h"
#include "model/map/Neighbours.h"

namespace ravelin {
namespace {

std::vector<Route> routesOver(const Game& game, const FlowField& field) {
    // A map may have millions of starts, each with a way of thousands of cells.
    constexpr std::size_t mostPoints = 1'000'000;
    std::vector<Route> routes;
    std::size_t points = 0;
    const auto addFrom = [&](const Start& start) {
        if (points < mostPoints) {
            routes.push_back(Layout::routeFrom(start, game.scenario->level(), field));
            points += routes.back().points.size();
        }
    };
    std::ranges::for_each(game.scenario->layout().starts, addFrom);
    for (const Cell burrow :
         hasNextWave(game) ? markedBurrows(game.state) : openBurrows(game.state)) {
        addFrom({centreOf(burrow), std::nullopt});
    }
    return routes;
}

} // namespace

bool blocksWalkers(const Game& game, Cell cell) {
    return walkWeight(game.scenario->layout().tiles[cell]) > 0;
}

std::shared_ptr<const Terrain> currentTerrain(const Game& game) {
    const Scenario& scenario = *game.scenario;
    std::vector<Cell> blocked;
    for (const Tower& tower : game.state.towers) {
        if (blocksWalkers(game, tower.cell)) {
            blocked.push_back(tower.cell);
        }
    }
    if (blocked.empty() && game.state.patches.empty()) {
        return scenario.bareTerrain();
    }
    const Terrain& bare = *scenario.bareTerrain();
    std::shared_ptr<const TileGrid> tiles = bare.sharedTiles();
    WalkMap map = bare.map();
    if (!game.state.patches.empty()) {
        TileGrid patched = *tiles;
        for (const Patch& patch : game.state.patches) {
            patched[patch.cell] = patch.tile;
            map.setWeight(patch.cell, walkWeight(patch.tile));
        }
        tiles = std::make_shared<const TileGrid>(std::move(patched));
    }
    for (const Cell cell : blocked) {
        map.setWeight(cell, 0);
    }
    if (game.terrain && game.terrain->sharedTiles() == tiles && game.terrain->map() == map) {
        return game.terrain;
    }
    return std::make_shared<const Terrain>(game.terrain ? *game.terrain : bare, std::move(tiles),
                                           std::move(map));
}

void updateTerrain(Game& game) {
    game.terrain = currentTerrain(game);
    reroute(game);
}

std::vector<Route> currentRoutes(const Game& game, std::optional<Cell> blocked) {
    const FlowField& field = game.terrain->field(Side::Rival);
    std::vector<Route> routes = routesOver(game, field);
    // A block only raises costs, so a route that it does not touch stays the best.
    const auto isTouched = [&](const Route& route) {
        return std::ranges::any_of(
            route.points, [&](Vec point) { return blockAround(*blocked).contains(cellAt(point)); });
    };
    if (!blocked || field.map().weight(*blocked) == 0 || std::ranges::none_of(routes, isTouched)) {
        return routes;
    }
    WalkMap map = field.map();
    map.setWeight(*blocked, 0);
    return routesOver(game, FlowField(field, std::move(map), game.scenario->goalsOf(Side::Rival)));
}

} // namespace ravelin
