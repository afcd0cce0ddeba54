#include "model/workshop/Clip.h"

#include <algorithm>

namespace ravelin {
namespace {

TileGrid gathered(int width, int height, auto&& tileFor) {
    TileGrid tiles(width, height);
    tiles.bounds().forEach([&](Cell cell) { tiles[cell] = tileFor(cell); });
    return tiles;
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

std::vector<Cell> Clip::cells() const {
    std::vector<Cell> all;
    bounds().forEach([&](Cell cell) {
        if (covers(cell)) {
            all.push_back(cell);
        }
    });
    return all;
}

void Clip::stampOn(TileGrid& map) const {
    tiles.bounds().forEach([&](Cell cell) {
        if (tiles[cell] != noTile && map.contains(corner + cell)) {
            map[corner + cell] = tiles[cell];
        }
    });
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
