#include "model/generator/Prospects.h"

#include "model/level/Coverage.h"
#include "model/level/Layout.h"

#include <numeric>

namespace ravelin {
namespace {

constexpr Fixed usualRange = Fixed::of(5, 2);
/// Most of a defence's money goes into so many towers.
constexpr int mainTowers = 14;
/// The cells of road that Mill Road's best pads cover between them.
constexpr int usualCover = 100;
constexpr Percent bestProspects{110};
constexpr Percent leastAgainstFlyers{35};
/// A maze is longer than the open field's route, but two routes must first be brought together.
constexpr Percent mazingOneStart{125};
constexpr Percent mazingTwoStarts{85};
/// The towers of a maze stand by the walkers' way, and not all under the flyers' line.
constexpr Percent mazeAgainstFlyers{65};
/// Towers round a town each face only some of the creatures.
constexpr Percent townProspects{36};
constexpr Percent townProspectsEachMargin{5};
/// On a road every enemy passes every tower, so that the towers add up best there.
constexpr Percent roadRipening{170};
constexpr Percent mazeRipening{40};
constexpr Percent townRipening{15};
constexpr Money spentOnEachSite{3500};

/// What the best sites cover of a route, as a share of the usual.
Percent coverOf(const Route& route, const TileGrid& tiles) {
    Grid<std::uint8_t> isCrossed(tiles.width(), tiles.height());
    route.forEachCell([&](Cell cell) { isCrossed[cell] = 1; });
    const Coverage coverage(isCrossed, usualRange);
    std::vector<int> covers;
    tiles.bounds().forEach([&](Cell cell) {
        if (isBuildable(tiles[cell])) {
            covers.push_back(coverage.at(cell));
        }
    });
    const auto best = covers.begin() + std::min<std::ptrdiff_t>(mainTowers, std::ssize(covers));
    std::ranges::partial_sort(covers, best, std::greater{});
    return Percent{std::accumulate(covers.begin(), best, 0) * whole.value / usualCover};
}

} // namespace

Prospects prospectsOf(const Level& level) {
    const Money mostSpent =
        spentOnEachSite * std::ranges::count_if(level.tiles.values(), isBuildable);
    if (level.town) {
        const Percent share = townProspects + townProspectsEachMargin * level.town->margin;
        return {share, share, townRipening, mostSpent};
    }
    const Layout layout(level);
    const bool isMaze = std::ranges::count(level.tiles.values(), Tile::Field) > 0;
    const Percent mazing = layout.starts.size() > 1 ? mazingTwoStarts : mazingOneStart;
    Prospects prospects{bestProspects, bestProspects, isMaze ? mazeRipening : roadRipening,
                        mostSpent};
    for (const Start& start : layout.starts) {
        const Percent walk = coverOf(Layout::routeFrom(start, level, layout.field), level.tiles);
        const Percent flight =
            coverOf(routeThrough({start.cell(), layout.goals.front()}), level.tiles);
        prospects.onGround = std::min(prospects.onGround, isMaze ? scaled(walk, mazing) : walk);
        prospects.inAir =
            std::min(prospects.inAir, isMaze ? scaled(flight, mazeAgainstFlyers) : flight);
    }
    if (prospects.inAir < leastAgainstFlyers) {
        prospects.inAir = {};
    }
    return prospects;
}

} // namespace ravelin
