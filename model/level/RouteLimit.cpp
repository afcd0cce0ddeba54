#include "model/level/RouteLimit.h"

#include <ranges>

namespace ravelin {

void requireRoutesWithinLimit(const Level& level) {
    constexpr int mostTiles = 10'000'000;
    const auto lengths = level.routes | std::views::transform(&Route::length);
    if (std::ranges::fold_left(lengths, 0.0, std::plus()) > mostTiles) {
        throw FileError(
            Message::tr("the routes together are past the limit of %1 tiles").arg(mostTiles));
    }
}

} // namespace ravelin
