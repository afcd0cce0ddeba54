#include "model/bots/Lanes.h"

namespace ravelin {
namespace {

constexpr std::size_t mostStarts = 8;
constexpr std::size_t mostBurrows = 3;
constexpr std::ptrdiff_t longestLane = 160;
/// How far from a lane a site may be.
constexpr int farthestSite = 4;

std::vector<Cell> cellsAlong(const Route& route) {
    std::vector<Cell> cells;
    route.forEachCell([&](Cell cell) {
        if (cells.empty() || cells.back() != cell) {
            cells.push_back(cell);
        }
    });
    return cells;
}

/// Indexed by cell: how many steps of the lanes are near, the nearest counting most.
Grid<int> trafficAround(const std::vector<Lane>& lanes, CellRect area) {
    Grid<int> traffic(area.width, area.height);
    for (const Lane& lane : lanes) {
        for (const Cell step : lane.cells) {
            const CellRect around = CellRect{step.x, step.y, 1, 1}.grown(farthestSite);
            around.intersected(area).forEach([&](Cell cell) {
                const Cell offset = cell - step;
                const int squared = offset.x * offset.x + offset.y * offset.y;
                traffic[cell - Cell{area.x, area.y}] += std::max(1, 12 - squared);
            });
        }
    }
    return traffic;
}

CellRect areaAround(const std::vector<Lane>& lanes) {
    CellRect area;
    for (const Lane& lane : lanes) {
        for (const Cell step : lane.cells) {
            area = area.united({step.x, step.y, 1, 1});
        }
    }
    return area.grown(farthestSite);
}

} // namespace

std::array<Cell, 4> middlesOfSides(CellRect area) {
    const Cell last{area.x + area.width - 1, area.y + area.height - 1};
    const Cell middle{area.x + area.width / 2, area.y + area.height / 2};
    return {{{area.x, middle.y}, {last.x, middle.y}, {middle.x, area.y}, {middle.x, last.y}}};
}

std::vector<Cell> approachesTo(const Town& town, const Game& game) {
    std::vector<Cell> cells = sampleOf(game.state.nextBurrows, mostBurrows);
    const CellRect zone = town.zone().intersected(game.terrain->tiles().bounds());
    cells.append_range(middlesOfSides(zone));
    return cells;
}

std::vector<Lane> lanesOf(const Game& game) {
    const Scenario& scenario = *game.scenario;
    std::vector<Lane> lanes;
    const auto add = [&](Layers layer, std::vector<Cell> cells) {
        std::erase_if(cells, [&](Cell cell) { return !game.terrain->tiles().contains(cell); });
        cells.erase(cells.begin(), cells.end() - std::min(std::ssize(cells), longestLane));
        if (!cells.empty()) {
            lanes.push_back({layer, std::move(cells)});
        }
    };
    const auto addFrom = [&](Cell cell) {
        const Cell goal = nearestTo(centreOf(cell), scenario.goalsOf(Side::Rival));
        add(Layers::Ground, game.terrain->field(Side::Rival).trace(cell));
        add(Layers::Air, cellsAlong(routeThrough({cell, goal})));
    };
    for (const Start& start : sampleOf(scenario.layout().starts, mostStarts)) {
        if (start.route) {
            add(Layers::Both, cellsAlong(scenario.level().routes[*start.route]));
        } else {
            addFrom(start.cell());
        }
    }
    if (const std::optional<Town>& town = scenario.level().town) {
        std::ranges::for_each(approachesTo(*town, game), addFrom);
    }
    return lanes;
}

std::vector<Cell> freeSitesBeside(const Game& game, const std::vector<Lane>& lanes) {
    const TileGrid& tiles = game.terrain->tiles();
    const CellRect area = areaAround(lanes).intersected(tiles.bounds());
    Grid<int> traffic = trafficAround(lanes, area);
    const auto trafficAt = [&](Cell cell) -> int& { return traffic[cell - Cell{area.x, area.y}]; };
    for (const Lane& lane : lanes) {
        // A tower in the way would send the walkers somewhere that is not defended.
        if (lane.layer != Layers::Air) {
            std::ranges::for_each(lane.cells, [&](Cell cell) { trafficAt(cell) = 0; });
        }
    }
    for (const Tower& tower : game.state.towers) {
        const bool isBare = game.rules()[tower.kind].isFoundation && tower.grade == 0;
        if (!isBare && area.contains(tower.cell)) {
            trafficAt(tower.cell) = 0;
        }
    }
    std::vector<Cell> sites;
    area.forEach([&](Cell cell) {
        if (trafficAt(cell) > 0 && isBuildable(tiles[cell]) &&
            game.scenario->layout().onRoute[cell] == 0) {
            sites.push_back(cell);
        }
    });
    std::ranges::stable_sort(sites, std::greater(), trafficAt);
    return sites;
}

} // namespace ravelin
