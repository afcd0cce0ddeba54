// A line of waypoints. One that a level draws may cross itself or begin off the map.
#pragma once

#include "model/base/Fixed.h"

#include <QString>

#include <functional>
#include <vector>

namespace ravelin {

struct Route {
    /// How far from the map's corner a point may lie, in tiles.
    static constexpr int farthest = 4000;

    std::vector<Vec> points;

    /// In tiles.
    double length() const;

    /// Visits each cell that the line passes through, some more than once, on the map or not.
    void forEachCell(const std::function<void(Cell)>& visit) const;

    QString flaw() const;

    friend bool operator==(const Route&, const Route&) = default;

    static constexpr auto fields() {
        return std::tuple{field("points", &Route::points).required()};
    }
};

Route routeThrough(const std::vector<Cell>& cells);

} // namespace ravelin
