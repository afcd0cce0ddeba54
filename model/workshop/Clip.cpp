#include "model/workshop/Clip.h"

#include <algorithm>

namespace ravelin {
namespace {

TileGrid gathered(int width, int height, auto&& tileFor) {
    TileGrid tiles(width, height);
    tiles.bounds().forEach([&](Cell cell) { tiles[cell] = tileFor(cell); });
    return tiles;
}

/// Sets each tile of the map that lies under one of the clip's to `choose(the clip's, the map's)`.
void merge(const Clip& clip, TileGrid& map, auto&& choose) {
    const CellRect area = clip.bounds().intersected(map.bounds());
    for (int y = area.y; y < area.y + area.height && area.width > 0; ++y) {
        const Tile* over = &clip.tiles[Cell{area.x, y} - clip.corner];
        Tile* under = &map[{area.x, y}];
        std::transform(over, over + area.width, under, under, choose);
    }
}

/// The region as rectangles one cell high.
std::vector<CellRect> runsJoinedTo(Cell seed, TileGrid left) {
    const Tile wanted = left[seed];
    const auto differs = [wanted](Tile tile) { return tile != wanted; };
    std::vector<CellRect> runs;
    for (std::vector seeds{seed}; !seeds.empty();) {
        const Cell cell = seeds.back();
        seeds.pop_back();
        if (differs(left[cell])) {
            continue;
        }
        const std::span row(&left[{0, cell.y}], left.width());
        const auto first = std::find_if(row.rend() - cell.x, row.rend(), differs).base();
        const auto end = std::find_if(row.begin() + cell.x, row.end(), differs);
        std::fill(first, end, noTile);
        const CellRect run = runs.emplace_back(static_cast<int>(first - row.begin()), cell.y,
                                               static_cast<int>(end - first), 1);
        for (const int y : {cell.y - 1, cell.y + 1}) {
            if (!left.contains({run.x, y})) {
                continue;
            }
            const std::span beside(&left[{run.x, y}], run.width);
            for (auto next = std::ranges::find(beside, wanted); next != beside.end();) {
                seeds.push_back({run.x + static_cast<int>(next - beside.begin()), y});
                next = std::find(std::find_if(next, beside.end(), differs), beside.end(), wanted);
            }
        }
    }
    return runs;
}

} // namespace

std::optional<Clip> Clip::of(const TileGrid& map, std::span<const Cell> cells) {
    Cell least{map.width(), map.height()};
    Cell most{-1, -1};
    for (const Cell cell : cells) {
        if (map.contains(cell)) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        }
    }
    if (most.x < 0) {
        return std::nullopt;
    }
    Clip clip{least, TileGrid(most.x - least.x + 1, most.y - least.y + 1, noTile)};
    for (const Cell cell : cells) {
        if (map.contains(cell)) {
            clip.tiles[cell - least] = map[cell];
        }
    }
    return clip;
}

std::optional<Clip> Clip::of(const TileGrid& map, CellRect area) {
    area = area.intersected(map.bounds());
    if (area.isEmpty()) {
        return std::nullopt;
    }
    Clip clip{{area.x, area.y}, TileGrid(area.width, area.height)};
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&map[{area.x, area.y + y}], area.width, &clip.tiles[{0, y}]);
    }
    return clip;
}

std::optional<Clip> Clip::ofRegion(const TileGrid& map, Cell seed) {
    if (!map.contains(seed)) {
        return std::nullopt;
    }
    const std::vector<CellRect> runs = runsJoinedTo(seed, map);
    const CellRect area = std::ranges::fold_left(runs, CellRect{}, &CellRect::united);
    Clip clip{{area.x, area.y}, TileGrid(area.width, area.height, noTile)};
    for (const CellRect run : runs) {
        std::fill_n(&clip.tiles[Cell{run.x, run.y} - clip.corner], run.width, map[seed]);
    }
    return clip;
}

std::optional<Clip> Clip::joinedWith(const Clip& other, const TileGrid& map) const {
    std::optional<Clip> both = of(map, bounds().united(other.bounds()));
    if (both) {
        Clip mask{{}, TileGrid(both->tiles.width(), both->tiles.height(), noTile)};
        for (const Clip* part : {this, &other}) {
            Clip{part->corner - both->corner, part->tiles}.stampOn(mask.tiles);
        }
        merge(mask, both->tiles,
              [](Tile over, Tile under) { return over == noTile ? over : under; });
    }
    return both;
}

void Clip::stampOn(TileGrid& map) const {
    merge(*this, map, [](Tile over, Tile under) { return over == noTile ? under : over; });
}

void Clip::fillOn(TileGrid& map, Tile tile) const {
    merge(*this, map, [tile](Tile over, Tile under) { return over == noTile ? under : tile; });
}

Clip Clip::flippedAcross() const {
    return {corner, gathered(tiles.width(), tiles.height(), [&](Cell cell) {
                return tiles[{tiles.width() - 1 - cell.x, cell.y}];
            })};
}

Clip Clip::flippedDown() const {
    return {corner, gathered(tiles.width(), tiles.height(), [&](Cell cell) {
                return tiles[{cell.x, tiles.height() - 1 - cell.y}];
            })};
}

Clip Clip::rotated() const {
    const int shift = (tiles.width() - tiles.height()) / 2;
    return {corner + Cell{shift, -shift}, gathered(tiles.height(), tiles.width(), [&](Cell cell) {
                return tiles[{cell.y, tiles.height() - 1 - cell.x}];
            })};
}

} // namespace ravelin
