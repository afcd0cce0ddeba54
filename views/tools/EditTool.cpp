#include "views/tools/EditTool.h"

#include "views/board/FlatMap.h"
#include "views/board/Marks.h"
#include "views/theme/Theme.h"

namespace ravelin {

void EditTool::drawCells(const Canvas& canvas, std::span<const Cell> cells, Tile tile) const {
    const TileGrid& tiles = model.level().tiles;
    const CellRect inView = canvas.visibleCells(tiles.bounds(), 1);
    Cells images;
    for (const Cell cell : cells) {
        std::ranges::copy_if(imagesOf(cell, bench.symmetry(), tiles.bounds()),
                             std::back_inserter(images),
                             [&](Cell image) { return inView.contains(image); });
    }
    if (const std::optional<Clip> clip = Clip::of(tiles, images)) {
        drawClip(canvas, *clip, theme::faded(colourOf(tile), 0.6), theme::text);
    }
}

void drawClip(const Canvas& canvas, const Clip& clip, const QColor& tint, const QColor& line) {
    const CellRect cells = canvas.visibleCells(clip.bounds());
    const QRgb premultiplied = qPremultiply(tint.rgba());
    // On tiny cells, a line round each hole would hide the map.
    constexpr int smallestCellWithEdges = 4;
    if (canvas.cellPixels() < smallestCellWithEdges) {
        tintCells(canvas, cells, [&](Cell cell) { return clip.covers(cell) ? premultiplied : 0; });
        drawFrame(canvas, rectOf(clip.bounds()), line);
        return;
    }
    QList<QLine> edges;
    tintCells(canvas, cells, [&](Cell cell) -> QRgb {
        if (!clip.covers(cell)) {
            return 0;
        }
        for (const int side : {0, 1}) {
            if (!clip.covers(cell + Cell{2 * side - 1, 0})) {
                edges << QLine(cell.x + side, cell.y, cell.x + side, cell.y + 1);
            }
            if (!clip.covers(cell + Cell{0, 2 * side - 1})) {
                edges << QLine(cell.x, cell.y + side, cell.x + 1, cell.y + side);
            }
        }
        return premultiplied;
    });
    canvas.hairlines(edges, line, 2);
}

} // namespace ravelin
