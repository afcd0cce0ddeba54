#include "views/terrain/PatchShape.h"

#include <algorithm>

namespace ravelin::terrain {
namespace {

/// What a point takes from its own cell and the two beside it, when the cells are blurred.
struct Blend {
    int cell = 0;
    float before = 0;
    float after = 0;

    float of(float previous, float own, float next) const {
        return own + (previous - own) * before + (next - own) * after;
    }
};

std::vector<Blend> blendsAlong(int firstPoint, int count, int density, float softness) {
    const auto spill = [softness](float distance) {
        const float nearness = ramp(distance, softness, 0);
        return nearness * nearness / 2;
    };
    std::vector<Blend> blends(count);
    for (int i = 0; i < count; ++i) {
        const double place = static_cast<double>(firstPoint + i) / density;
        const int cell = roundedDown(place);
        blends[i] = {cell, spill(place - cell), spill(cell + 1 - place)};
    }
    return blends;
}

} // namespace

std::optional<Lattice> patchDepths(const Frame& frame, float softness,
                                   const std::function<bool(Cell)>& contains) {
    const CellRect cells = frame.cells().grown(2);
    Grid<float> members(cells.width, cells.height);
    cells.forEach([&](Cell cell) { members[cell - Cell{cells.x, cells.y}] = contains(cell); });
    if (!std::ranges::contains(members.values(), 1.0F)) {
        return std::nullopt;
    }

    Lattice depths(frame, std::clamp(frame.cellPixels / 2, 2, 16));
    const CellRect points = depths.points();
    const auto columns = blendsAlong(points.x, points.width, depths.density(), softness);
    const auto rows = blendsAlong(points.y, points.height, depths.density(), softness);

    Grid<float> across(points.width, cells.height);
    across.bounds().forEach([&](Cell at) {
        const int x = columns[at.x].cell - cells.x;
        across[at] =
            columns[at.x].of(members[{x - 1, at.y}], members[{x, at.y}], members[{x + 1, at.y}]);
    });
    depths.fill([&](Cell point) {
        const Blend& row = rows[point.y - points.y];
        const int x = point.x - points.x;
        const int y = row.cell - cells.y;
        return (row.of(across[{x, y - 1}], across[{x, y}], across[{x, y + 1}]) - 0.5F) * softness;
    });
    return depths;
}

} // namespace ravelin::terrain
