#include "model/generator/Landscape.h"

#include "model/level/Layout.h"

namespace ravelin {
namespace {

constexpr int triesForEachPatch = 12;
constexpr int triesForEachCell = 6;
constexpr int shortestShore = 2;
constexpr int longestShore = 5;

Cells growPatch(Cell seed, int size, const std::function<bool(Cell)>& fits, Random& random) {
    Cells patch{seed};
    for (int tries = size * triesForEachCell; tries > 0 && std::ssize(patch) < size; --tries) {
        const Cell from = random.pick(patch);
        const Cell cell = from + random.pick(fourWays);
        if (blockAround(seed).contains(cell) && fits(cell) && !std::ranges::contains(patch, cell)) {
            patch.push_back(cell);
        }
    }
    return patch;
}

/// Each depth holds for a few cells and then moves by one.
std::vector<int> wanderingDepths(int length, int deepest, Random& random) {
    std::vector<int> depths;
    for (int depth = random.between(0, deepest); std::ssize(depths) < length;) {
        depths.insert(depths.end(), random.between(shortestShore, longestShore), depth);
        depth += depth == 0 || (depth < deepest && oneIn(2, random)) ? 1 : -1;
    }
    return depths;
}

} // namespace

bool oneIn(int times, Random& random) {
    return random.between(1, times) == 1;
}

Cell anyCellOf(CellRect area, Random& random) {
    const int x = random.between(area.x, area.x + area.width - 1);
    const int y = random.between(area.y, area.y + area.height - 1);
    return {x, y};
}

int countAround(const TileGrid& tiles, Cell cell, Tile tile) {
    int count = 0;
    blockAround(cell).forEach(
        [&](Cell other) { count += tiles.valueOr(other, noTile) == tile ? 1 : 0; });
    return count;
}

Cells elbowBetween(Cell from, Cell to, bool goesAcrossFirst) {
    Cells cells{from};
    addElbow(cells, to, goesAcrossFirst);
    return cells;
}

void addElbow(Cells& cells, Cell to, bool goesAcrossFirst) {
    for (Cell cell = cells.back(); cell != to; cells.push_back(cell)) {
        if (cell.y == to.y || (goesAcrossFirst && cell.x != to.x)) {
            cell.x += cell.x < to.x ? 1 : -1;
        } else {
            cell.y += cell.y < to.y ? 1 : -1;
        }
    }
}

void scatter(Level& level, const Feature& feature, const std::function<bool(Cell)>& fits,
             Random& random, Symmetry symmetry) {
    const CellRect map = level.tiles.bounds();
    const std::function<bool(Cell)> isFree = [&](Cell cell) {
        return map.contains(cell) && fits(cell);
    };
    int patches = (map.width * map.height + random.between(0, feature.rarity - 1)) / feature.rarity;
    for (int tries = patches * triesForEachPatch; tries > 0 && patches > 0; --tries) {
        const Cell seed = anyCellOf(map, random);
        if (!isFree(seed)) {
            continue;
        }
        const int size = random.between(feature.fewestCells, feature.mostCells);
        const Cells patch = growPatch(seed, size, isFree, random);
        if (std::ssize(patch) >= feature.fewestCells) {
            paint(level, patch, feature.tile, symmetry);
            --patches;
        }
    }
}

Cells raggedEdgeOf(CellRect map, int deepest, Random& random) {
    const std::vector<int> top = wanderingDepths(map.width, deepest, random);
    const std::vector<int> bottom = wanderingDepths(map.width, deepest, random);
    const std::vector<int> left = wanderingDepths(map.height, deepest, random);
    const std::vector<int> right = wanderingDepths(map.height, deepest, random);
    Cells edge;
    map.forEach([&](Cell cell) {
        const int across = std::min(cell.x - left[cell.y], map.width - 1 - cell.x - right[cell.y]);
        const int down = std::min(cell.y - top[cell.x], map.height - 1 - cell.y - bottom[cell.x]);
        if (across < 0 || down < 0 || across + down < deepest) {
            edge.push_back(cell);
        }
    });
    return edge;
}

void fillPockets(Level& level, Tile filling) {
    const Layout layout(level);
    level.tiles.bounds().forEach([&](Cell cell) {
        if (level.tiles[cell] == Tile::Field && !layout.field.cost(cell)) {
            level.tiles[cell] = filling;
        }
    });
}

} // namespace ravelin
