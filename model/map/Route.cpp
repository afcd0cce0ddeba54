#include "model/map/Route.h"

#include "model/base/Message.h"

namespace ravelin {

double Route::length() const {
    double total = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec leg = points[index] - points[index - 1];
        const double across = leg.x.toDouble();
        const double down = leg.y.toDouble();
        // std::hypot takes several times as long, and a route may have a million points.
        total += std::sqrt(across * across + down * down);
    }
    return total;
}

void Route::forEachCell(const std::function<void(Cell)>& visit) const {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec from = points[index - 1];
        const Vec leg = points[index] - from;
        const Cell last = cellAt(points[index]);
        const Cell step{leg.x.raw < 0 ? -1 : 1, leg.y.raw < 0 ? -1 : 1};
        Cell cell = cellAt(from);
        visit(cell);
        while (cell != last) {
            // Which edge of the cell the line meets first, compared without dividing.
            const Fixed toSide = Fixed::of(cell.x + (step.x > 0 ? 1 : 0)) - from.x;
            const Fixed toEnd = Fixed::of(cell.y + (step.y > 0 ? 1 : 0)) - from.y;
            const std::int64_t side = std::abs(std::int64_t{toSide.raw} * leg.y.raw);
            const std::int64_t end = std::abs(std::int64_t{toEnd.raw} * leg.x.raw);
            const bool crossesSide = cell.x != last.x && (cell.y == last.y || side <= end);
            const bool crossesEnd = cell.y != last.y && (cell.x == last.x || end <= side);
            cell = cell + Cell{crossesSide ? step.x : 0, crossesEnd ? step.y : 0};
            visit(cell);
        }
    }
}

QString Route::flaw() const {
    if (points.size() < 2) {
        return Message::tr("a route needs at least two points");
    }
    const auto isTooFar = [](Vec point) {
        return std::max(std::abs(point.x.raw), std::abs(point.y.raw)) > Fixed::of(farthest).raw;
    };
    constexpr int longest = 10'000'000;
    if (std::ranges::any_of(points, isTooFar) || length() > longest) {
        return Message::tr(
                   "a route lies within %1 tiles of the map's corner, and is at most %2 long")
            .arg(farthest)
            .arg(longest);
    }
    return {};
}

Route routeThrough(const std::vector<Cell>& cells) {
    Route route;
    for (const Cell cell : cells) {
        route.points.push_back(centreOf(cell));
    }
    return route;
}

} // namespace ravelin
