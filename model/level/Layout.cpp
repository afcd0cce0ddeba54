#include "model/level/Layout.h"

#include <set>

namespace ravelin {

Layout::Layout(const Level& level)
    : tiles(level.tiles), onRoute(level.tiles.width(), level.tiles.height()) {
    // A start tile belongs to a route if it is the route's first cell on the map.
    std::set<std::pair<int, int>> routeHeads;
    for (int index = 0; index < std::ssize(level.routes); ++index) {
        starts.push_back({level.routes[index].points.front(), index});
        bool hasEntered = false;
        level.routes[index].forEachCell([&](Cell cell) {
            if (!onRoute.contains(cell)) {
                return;
            }
            onRoute[cell] = 1;
            if (!std::exchange(hasEntered, true)) {
                routeHeads.emplace(cell.x, cell.y);
            }
        });
    }
    tiles.bounds().forEach([&](Cell cell) {
        if (level.town && level.town->area.contains(cell)) {
            tiles[cell] = Tile::Path;
            goals.push_back(cell);
        } else if (tiles[cell] == Tile::End) {
            goals.push_back(cell);
        } else if (tiles[cell] == Tile::Start && !routeHeads.contains({cell.x, cell.y})) {
            starts.push_back({centreOf(cell), std::nullopt});
        }
    });
    std::ranges::stable_sort(
        starts, {}, [](const Start& start) { return std::pair{start.cell().y, start.cell().x}; });
    field = FlowField(WalkMap(tiles), goals);
}

std::vector<Cell> Layout::startCells() const {
    std::vector<Cell> cells;
    for (const Start& start : starts) {
        if (!start.route) {
            cells.push_back(start.cell());
        }
    }
    return cells;
}

bool canSurfaceAt(Cell cell, const Level& level, const FlowField& field) {
    const Tile tile = level.tiles[cell];
    const bool isSoft = tile == Tile::Field || tile == Tile::Path || tile == Tile::Mud;
    return isSoft && level.town && !level.town->zone().contains(cell) && field.cost(cell);
}

Route Layout::routeFrom(const Start& start, const Level& level, const FlowField& field) {
    return start.route ? level.routes[*start.route] : routeThrough(field.trace(start.cell()));
}

} // namespace ravelin
