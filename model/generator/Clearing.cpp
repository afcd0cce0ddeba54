#include "model/generator/Clearing.h"

#include "model/generator/Landscape.h"

namespace ravelin {
namespace {

constexpr int cellsToEdgeDepth = 5;
constexpr int deepestEdge = 6;
constexpr int roomyTownMap = 11;
constexpr int widestTownMargin = 4;
/// A town is attacked from every side at once, so it needs a ring of towers from the start.
constexpr Money townPurse{1600};

constexpr std::array<Feature, 4> fieldFeatures{{{Tile::Water, 190, 4, 8},
                                                {Tile::Mud, 170, 4, 7},
                                                {Tile::Rock, 65, 1, 3},
                                                {Tile::Forest, 160, 1, 3}}};
constexpr std::array<Feature, 2> edgeFeatures{{{Tile::Forest, 30, 2, 6}, {Tile::Rock, 110, 1, 3}}};

/// Nothing is strewn on `keptClear`.
void layClearing(Level& level, CellRect keptClear, Random& random) {
    TileGrid& tiles = level.tiles;
    const CellRect map = tiles.bounds();
    const int depth = std::min(std::min(map.width, map.height) / cellsToEdgeDepth, deepestEdge);
    paint(level, cellsOf(map), Tile::Field);
    paint(level, raggedEdgeOf(map, depth, random), Tile::Ground);
    paint(level, cellsOf(keptClear), Tile::Field);
    for (const Feature& feature : edgeFeatures) {
        scatter(level, feature, [&](Cell cell) { return tiles[cell] == Tile::Ground; }, random);
    }
    // Features stand apart, so that they shape the routes and do not close them.
    const auto isOpen = [&](Cell cell) {
        return !keptClear.contains(cell) && countAround(tiles, cell, Tile::Field) >= 8 &&
               tiles[cell] == Tile::Field;
    };
    for (const Feature& feature : fieldFeatures) {
        scatter(level, feature, isOpen, random);
    }
}

/// Makes sure of a way between two cells, whatever was strewn there.
void clearWay(TileGrid& tiles, Cell from, Cell to) {
    for (const Cell cell : lineBetween(from, to)) {
        if (walkWeight(tiles[cell]) == 0) {
            tiles[cell] = Tile::Field;
        }
    }
}

/// A start or an end on the left or right edge, with a track in to the field.
void addGate(Level& level, Cell gate, Tile tile) {
    const CellRect map = level.tiles.bounds();
    const Cell mouth = gate + Cell{gate.x == 0 ? 2 : -2, 0};
    paint(level, cellsOf(blockAround(gate)), Tile::Ground);
    paint(level, lineBetween(gate, mouth), Tile::Path);
    level.tiles[gate] = tile;
    clearWay(level.tiles, mouth, {map.width / 2, map.height / 2});
}

} // namespace

void layMaze(Level& level, Random& random) {
    const CellRect map = level.tiles.bounds();
    layClearing(level, {}, random);
    const int startColumn = oneIn(2, random) ? 0 : map.width - 1;
    const int inset = map.height / 4;
    const int lastRow = map.height - 1 - inset;
    if (oneIn(2, random)) {
        addGate(level, {startColumn, inset}, Tile::Start);
        addGate(level, {startColumn, lastRow}, Tile::Start);
    } else {
        addGate(level, {startColumn, random.between(inset, lastRow)}, Tile::Start);
    }
    addGate(level, {map.width - 1 - startColumn, random.between(inset, lastRow)}, Tile::End);
    fillPockets(level, Tile::Forest);
}

void layTown(Level& level, Random& random) {
    const CellRect map = level.tiles.bounds();
    const int shortSide = std::min(map.width, map.height);
    const int side = shortSide < roomyTownMap ? 2 : 3;
    // The zone leaves a row above and below it, and two columns on either side.
    const int margin =
        std::min({(map.height - side) / 2 - 1, (map.width - side) / 2 - 2, widestTownMargin});
    const int drift = (map.width - side - 2 * margin) / 6;
    const Cell corner{(map.width - side) / 2 + random.between(-drift, drift),
                      (map.height - side) / 2};
    level.town = Town{{corner.x, corner.y, side, side}, margin};
    level.money = townPurse;
    layClearing(level, level.town->area.grown(2), random);
    // However ragged the edge, there is ground to surface on to the west and to the east.
    const Cells outskirts{{1, corner.y}, {map.width - 2, corner.y + 1}};
    paint(level, outskirts, Tile::Field);
    clearWay(level.tiles, outskirts.front(), outskirts.back());
    fillPockets(level, Tile::Forest);
}

} // namespace ravelin
