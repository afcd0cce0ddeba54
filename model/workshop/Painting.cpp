#include "model/workshop/Painting.h"

#include "model/map/AStar.h"
#include "model/map/Neighbours.h"

namespace ravelin {
namespace {

/// What it costs to lay a road through a tile; 0 where none is laid.
int layingWeight(Tile tile) {
    switch (tile) {
    case Tile::Buildable:
    case Tile::Rock:
    case Tile::Wall:
        return 0;
    case Tile::Mud:
    case Tile::Forest:
        return 6;
    case Tile::Water:
    case Tile::Lava:
        return heaviestWeight;
    default:
        return 1;
    }
}

/// `offset` is from the brush's centre.
bool isInBrush(Cell offset, int size) {
    const int evenShift = 1 - size % 2;
    const int across = 2 * offset.x - evenShift;
    const int down = 2 * offset.y - evenShift;
    return across * across + down * down <= size * size;
}

} // namespace

Cells lineBetween(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    Cells cells{from};
    for (Cell cell = from; cell != to; cells.push_back(cell)) {
        const bool stepsAcross = (2 * std::abs(cell.x - from.x) + 1) * down <
                                 (2 * std::abs(cell.y - from.y) + 1) * across;
        cell = cell +
               (stepsAcross ? Cell{to.x > from.x ? 1 : -1, 0} : Cell{0, to.y > from.y ? 1 : -1});
    }
    return cells;
}

Cells brushAt(Cell centre, int size) {
    const Cell corner = centre - Cell{(size - 1) / 2, (size - 1) / 2};
    Cells cells;
    CellRect{corner.x, corner.y, size, size}.forEach([&](Cell cell) {
        if (isInBrush(cell - centre, size)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

Cells sweptAlong(const Cells& line, int brushSize) {
    // After the first cell, only the brush's rim reaches anything new.
    Cells rim = brushAt({}, brushSize);
    std::erase_if(rim, [&](Cell offset) {
        return std::ranges::all_of(fourWays,
                                   [&](Cell step) { return isInBrush(offset + step, brushSize); });
    });
    Cells cells = brushAt(line.front(), brushSize);
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Cell step = line[index] - line[index - 1];
        for (const Cell offset : rim) {
            if (!isInBrush(offset + step, brushSize)) {
                cells.push_back(line[index] + offset);
            }
        }
    }
    return cells;
}

CellRect rectBetween(Cell a, Cell b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1,
            std::abs(a.y - b.y) + 1};
}

Cells cellsOf(CellRect area) {
    Cells cells;
    cells.reserve(static_cast<std::size_t>(area.width) * area.height);
    area.forEach([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

Cells outlineOf(CellRect area) {
    Cells cells;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const bool isWhole = y == area.y || y == area.y + area.height - 1;
        const int stride = isWhole ? 1 : std::max(area.width - 1, 1);
        for (int x = area.x; x < area.x + area.width; x += stride) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

Cells roadBetween(const TileGrid& tiles, Cell from, Cell to) {
    if (!tiles.contains(from) || !tiles.contains(to)) {
        return {};
    }
    WalkMap map(tiles, layingWeight);
    map.setWeight(from, 1);
    map.setWeight(to, 1);
    return findPath(map, from, to, Steps::SharedEdges).value_or(Path{}).cells;
}

QVarLengthArray<Cell, 4> imagesOf(Cell cell, Symmetry symmetry, CellRect map) {
    const Cell opposite{map.width - 1 - cell.x, map.height - 1 - cell.y};
    switch (symmetry) {
    case Symmetry::LeftRight:
        return {cell, {opposite.x, cell.y}};
    case Symmetry::TopBottom:
        return {cell, {cell.x, opposite.y}};
    case Symmetry::BothWays:
        return {cell, {opposite.x, cell.y}, {cell.x, opposite.y}, opposite};
    case Symmetry::HalfTurn:
        return {cell, opposite};
    case Symmetry::QuarterTurn: {
        const int shift = (map.width - map.height) / 2;
        return {cell,
                opposite,
                {opposite.y + shift, cell.x - shift},
                {cell.y + shift, opposite.x - shift}};
    }
    case Symmetry::None:
        break;
    }
    return {cell};
}

void paint(Level& level, std::span<const Cell> cells, Tile tile, Symmetry symmetry) {
    const bool isCastle = level.mode == Mode::Siege && (tile == Tile::Start || tile == Tile::End);
    const Tile facing = !isCastle ? tile : tile == Tile::Start ? Tile::End : Tile::Start;
    const auto put = [&](Cell cell, Tile which) {
        if (level.tiles.contains(cell)) {
            level.tiles[cell] = which;
        }
    };
    for (const Cell cell : symmetry == Symmetry::None ? std::span<const Cell>() : cells) {
        const auto images = imagesOf(cell, symmetry, level.tiles.bounds());
        for (qsizetype index = 1; index < images.size(); ++index) {
            put(images[index], index % 2 == 1 ? facing : tile);
        }
    }
    for (const Cell cell : cells) {
        put(cell, tile);
    }
}

} // namespace ravelin
