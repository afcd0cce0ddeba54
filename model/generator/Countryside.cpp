#include "model/generator/Countryside.h"

#include "model/generator/Course.h"
#include "model/generator/Meander.h"
#include "model/level/Coverage.h"

namespace ravelin {
namespace {

constexpr int sideRoadTries = 60;
constexpr int shortestSideRoad = 4;
constexpr int longestSideRoadLeg = 6;
constexpr Fixed padReach = Fixed::of(5, 2);
constexpr int usualPads = 20;
constexpr int fewestRoadCellsToPad = 3;
/// In cells covered. It lets some lesser places in, so that pads do not all crowd the hairpins.
constexpr int padLuck = 3;

constexpr Feature roadsidePond{Tile::Water, 110, 4, 8};
constexpr Feature roadsideWood{Tile::Forest, 45, 2, 7};
constexpr Feature roadsideRocks{Tile::Rock, 70, 1, 2};

/// Out from the road, round one bend and on toward the edge. Empty if it does not get there.
Cells sideRoadFrom(Cell junction, const TileGrid& tiles, Random& random) {
    Cell way = random.pick(fourWays);
    const int bend = random.between(2, longestSideRoadLeg);
    Cells cells{junction + way};
    // A mouth at a bend would lie beside the road, or be mistaken for it.
    const Cell along{way.y, way.x};
    if (tiles[junction + along] != Tile::Path || tiles[junction - along] != Tile::Path ||
        countAround(tiles, cells.back(), Tile::Path) != 3) {
        return {};
    }
    while (tiles.bounds().grown(-1).contains(cells.back())) {
        if (std::ssize(cells) == bend) {
            way = oneIn(2, random) ? along : Cell{} - along;
        }
        cells.push_back(cells.back() + way);
        if (countAround(tiles, cells.back(), Tile::Path) > 0 ||
            std::ssize(cells) > bend + longestSideRoadLeg) {
            return {};
        }
    }
    return cells;
}

/// It joins early, so that both starts face most of the towers.
void addSideRoad(Level& level, const Cells& road, Random& random) {
    const auto early = std::span(road).subspan(2, road.size() / 3);
    for (int tries = 0; tries < sideRoadTries; ++tries) {
        const Cells cells = sideRoadFrom(random.pick(early), level.tiles, random);
        if (std::ssize(cells) >= shortestSideRoad) {
            paint(level, cells, Tile::Path);
            level.tiles[cells.back()] = Tile::Start;
            return;
        }
    }
}

/// The ground beside the road, with what covers most of it first.
Cells padSites(const TileGrid& tiles, Random& random) {
    Grid<std::uint8_t> isRoad(tiles.width(), tiles.height());
    tiles.bounds().forEach([&](Cell cell) { isRoad[cell] = tiles[cell] == Tile::Path ? 1 : 0; });
    const Coverage coverage(isRoad, padReach);
    Grid<int> merit(tiles.width(), tiles.height());
    Cells sites;
    tiles.bounds().forEach([&](Cell cell) {
        if (tiles[cell] == Tile::Ground && countAround(tiles, cell, Tile::Path) > 1) {
            merit[cell] = coverage.at(cell) + random.between(0, padLuck);
            sites.push_back(cell);
        }
    });
    std::ranges::stable_sort(sites, std::greater{}, [&](Cell cell) { return merit[cell]; });
    return sites;
}

void addPads(TileGrid& tiles, int count, Random& random) {
    for (const Cell site : padSites(tiles, random)) {
        const bool isCrowded = countAround(tiles, site, Tile::Buildable) > 1 ||
                               std::ranges::any_of(fourWays, [&](Cell way) {
                                   return tiles.valueOr(site + way, noTile) == Tile::Buildable;
                               });
        if (count > 0 && !isCrowded) {
            tiles[site] = Tile::Buildable;
            --count;
        }
    }
}

void addRoadside(Level& level, Random& random) {
    const auto isGround = [&](Cell cell) { return level.tiles[cell] == Tile::Ground; };
    // Walkers wade, so a pond beside the road would be a short cut.
    const auto isAway = [&](Cell cell) {
        return isGround(cell) && std::ranges::none_of(fourWays, [&](Cell way) {
                   const Tile tile = level.tiles.valueOr(cell + way, noTile);
                   return tile == Tile::Path || tile == Tile::Start || tile == Tile::End;
               });
    };
    scatter(level, roadsidePond, isAway, random);
    scatter(level, roadsideWood, isAway, random);
    scatter(level, roadsideRocks, isGround, random);
}

} // namespace

void layCountryside(Level& level, Random& random) {
    const CellRect map = level.tiles.bounds();
    Cells road = meander(plotCourse(map, random), map, random);
    if (oneIn(2, random)) {
        std::ranges::reverse(road);
    }
    paint(level, road, Tile::Path);
    if (oneIn(2, random)) {
        addSideRoad(level, road, random);
    }
    level.tiles[road.front()] = Tile::Start;
    level.tiles[road.back()] = Tile::End;
    addPads(level.tiles, std::max(usualPads, static_cast<int>(road.size()) / fewestRoadCellsToPad),
            random);
    addRoadside(level, random);
}

} // namespace ravelin
