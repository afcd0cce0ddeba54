#include "model/workshop/Shaping.h"

#include "model/workshop/Clip.h"
#include "model/workshop/Painting.h"

namespace ravelin {
namespace {

void layRoad(Level& level) {
    const int width = level.tiles.width();
    const int top = level.tiles.height() / 4;
    const int bottom = level.tiles.height() - 1 - top;
    const std::array<Cell, 6> corners{{{0, top},
                                       {width / 3, top},
                                       {width / 3, bottom},
                                       {2 * width / 3, bottom},
                                       {2 * width / 3, top},
                                       {width - 1, top}}};
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Cells leg = lineBetween(corners[index - 1], corners[index]);
        const Cell side = corners[index - 1].y == corners[index].y ? Cell{0, 1} : Cell{1, 0};
        for (std::size_t step = 1; step < leg.size(); step += 3) {
            const Cell pad = step % 2 == 0 ? leg[step] + side : leg[step] - side;
            if (level.tiles[pad] == Tile::Ground) {
                level.tiles[pad] = Tile::Buildable;
            }
        }
        paint(level, leg, Tile::Path);
    }
    level.tiles[corners.front()] = Tile::Start;
    level.tiles[corners.back()] = Tile::End;
}

void layCastles(Level& level) {
    const CellRect map = level.tiles.bounds();
    const int middle = map.height / 2;
    const int gate = std::min(4, map.width / 2 - 1);
    level.mode = Mode::Siege;
    paint(level, outlineOf(map), Tile::Lava);
    paint(level, outlineOf(rectBetween({1, middle - 2}, {gate, middle + 2})), Tile::Wall,
          Symmetry::LeftRight);
    paint(level, lineBetween({2, middle}, {map.width / 2, middle}), Tile::Path,
          Symmetry::LeftRight);
    paint(level, Cells{{2, middle}}, Tile::End, Symmetry::LeftRight);
}

} // namespace

Level levelFromTemplate(Template kind, int width, int height) {
    Level level;
    level.tiles = TileGrid(width, height);
    if (kind != Template::Empty && kind != Template::Road) {
        paint(level, cellsOf(level.tiles.bounds().grown(kind == Template::Town ? 0 : -1)),
              Tile::Field);
    }
    if (kind == Template::Road) {
        layRoad(level);
    } else if (kind == Template::Maze) {
        level.tiles[{0, height / 2}] = Tile::Start;
        level.tiles[{width - 1, height / 2}] = Tile::End;
    } else if (kind == Template::Town) {
        level.town = Town{{width / 2 - 1, height / 2 - 1, 2 + width % 2, 2 + height % 2},
                          std::min({3, width / 4, height / 4})};
    } else if (kind == Template::Siege) {
        layCastles(level);
    }
    return level;
}

void resize(Level& level, int width, int height, Cell anchor) {
    const Cell shift{(width - level.tiles.width()) * anchor.x / 2,
                     (height - level.tiles.height()) * anchor.y / 2};
    const Clip old{shift, std::exchange(level.tiles, TileGrid(width, height))};
    old.stampOn(level.tiles);
    constexpr Fixed farthest = Fixed::of(Route::farthest);
    for (Route& route : level.routes) {
        for (Vec& point : route.points) {
            point = {std::clamp(point.x + Fixed::of(shift.x), -farthest, farthest),
                     std::clamp(point.y + Fixed::of(shift.y), -farthest, farthest)};
        }
    }
    if (level.town) {
        CellRect& area = level.town->area;
        area = CellRect{area.x + shift.x, area.y + shift.y, area.width, area.height}.intersected(
            level.tiles.bounds());
        if (area.isEmpty()) {
            level.town.reset();
        }
    }
}

CellRect keptWithin(CellRect area, CellRect map) {
    const int width = std::clamp(area.width, 1, map.width);
    const int height = std::clamp(area.height, 1, map.height);
    return {std::clamp(area.x, 0, map.width - width), std::clamp(area.y, 0, map.height - height),
            width, height};
}

} // namespace ravelin
