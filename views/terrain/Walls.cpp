#include "views/terrain/Walls.h"

#include <algorithm>

namespace ravelin::terrain {
namespace {

constexpr Cell eastward{1, 0};
constexpr Cell southward{0, 1};

bool isWall(const Survey& survey, Cell cell) {
    return survey.tile(cell) == Tile::Wall;
}

/// Whether the cell is the upper left of four wall cells.
bool startsBlock(const Survey& survey, Cell cell) {
    return isWall(survey, cell) && isWall(survey, cell + eastward) &&
           isWall(survey, cell + southward) && isWall(survey, cell + eastward + southward);
}

/// A turret covers each end, corner and junction, but not the flank or middle of a thick wall.
bool hasTurret(const Survey& survey, Cell cell) {
    const auto joins =
        std::ranges::count_if(fourWays, [&](Cell side) { return isWall(survey, cell + side); });
    int blocks = 0;
    CellRect{cell.x - 1, cell.y - 1, 2, 2}.forEach(
        [&](Cell corner) { blocks += static_cast<int>(startsBlock(survey, corner)); });
    const bool isStraight = (isWall(survey, cell - eastward) && isWall(survey, cell + eastward)) ||
                            (isWall(survey, cell - southward) && isWall(survey, cell + southward));
    return !isStraight || (joins > 2 && blocks < joins - 1);
}

} // namespace

void stampWalls(const Survey& survey, Stamper& stamper) {
    std::vector<Cell> walls;
    survey.frame().cells().grown(2).forEach([&](Cell cell) {
        if (isWall(survey, cell)) {
            walls.push_back(cell);
        }
    });
    const auto stampWhere = [&](std::string_view piece, QPointF offset, auto&& belongs) {
        for (const Cell cell : walls) {
            if (belongs(cell)) {
                stamper.stamp(piece, centreOf(cell) + offset);
            }
        }
    };
    stampWhere("wall-across", {0.5, 0}, [&](Cell cell) { return isWall(survey, cell + eastward); });
    stampWhere("wall-down", {0, 0.5}, [&](Cell cell) { return isWall(survey, cell + southward); });
    stampWhere("wall-top", {0.5, 0.5}, [&](Cell cell) { return startsBlock(survey, cell); });
    stampWhere("wall-turret", {}, [&](Cell cell) { return hasTurret(survey, cell); });
}

} // namespace ravelin::terrain
