// What follows from a level's map before anything is built: its starts, goals and routes.
#pragma once

#include "model/level/Level.h"
#include "model/map/FlowField.h"

namespace ravelin {

/// A start tile, or the first point of a drawn route.
struct Start {
    Vec place;
    /// Which of the level's routes begins here.
    std::optional<int> route;

    Cell cell() const { return cellAt(place); }
};

struct Layout {
    explicit Layout(const Level& level);

    /// The waypoints from a start: its drawn route, or else downhill on `field`. Empty if it
    /// reaches no goal.
    static Route routeFrom(const Start& start, const Level& level, const FlowField& field);

    /// The cells of the starts that have no drawn route.
    std::vector<Cell> startCells() const;

    /// In reading order.
    std::vector<Start> starts;
    /// The end tiles and the town's cells.
    std::vector<Cell> goals;
    /// The level's tiles, with path under the town.
    TileGrid tiles;
    /// 1 where a drawn route passes.
    Grid<std::uint8_t> onRoute;
    /// Toward the goals.
    FlowField field;
};

/// Whether creatures may come up here: open ground outside the town's zone that reaches a goal.
bool canSurfaceAt(Cell cell, const Level& level, const FlowField& field);

} // namespace ravelin
