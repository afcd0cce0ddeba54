#include "views/tools/PaintTools.h"

#include "views/board/FlatMap.h"
#include "views/board/Marks.h"
#include "views/theme/Theme.h"
#include "views/theme/WaitNote.h"

namespace ravelin {

Cells StrokeTool::stroke(Cell from, Cell to) const {
    return sweptAlong(lineBetween(from, to), bench.brushSize());
}

void StrokeTool::press(const BoardInput& input) {
    const bool isShifted = input.modifiers.testFlag(Qt::ShiftModifier);
    m_isStraight = m_kind == ToolKind::Line || isShifted;
    m_anchor = isShifted && m_kind != ToolKind::Rectangle ? m_lastEnd.value_or(input.cell())
                                                          : input.cell();
    m_cells.clear();
    m_pressedAt = input.cell();
    extend(input);
}

void StrokeTool::move(const BoardInput& input) {
    m_isShiftDown = input.modifiers.testFlag(Qt::ShiftModifier);
    if (!m_anchor || input.cell() == m_lastEnd) {
        return;
    }
    // A drag with Shift is a line of its own, and not one from the last stroke.
    m_anchor = m_isStraight ? m_pressedAt : m_anchor;
    extend(input);
}

void StrokeTool::extend(const BoardInput& input) {
    const Cell cell = input.cell();
    m_lastEnd = cell;
    if (m_kind == ToolKind::Rectangle) {
        const CellRect area =
            rectBetween(*m_anchor, cell).intersected(model.level().tiles.bounds().grown(1));
        m_cells = input.modifiers.testFlag(Qt::ShiftModifier) ? outlineOf(area) : cellsOf(area);
    } else if (m_isStraight) {
        m_cells = stroke(*m_anchor, cell);
    } else {
        const Cells more = stroke(*std::exchange(m_anchor, cell), cell);
        m_cells.append_range(more);
    }
    model.draft([this](Level& level) { paint(level, m_cells, tile(), bench.symmetry()); });
}

void StrokeTool::forget() {
    m_anchor.reset();
    m_cells = {};
}

void StrokeTool::finish() {
    if (m_anchor) {
        forget();
        model.commit(m_kind == ToolKind::Eraser ? tr("Erase")
                                                : tr("Paint: %1").arg(titleOf(tile())));
    }
}

void StrokeTool::draw(const Canvas& canvas, Stage& /*stage*/) {
    const std::optional<Cell> cell = bench.hovered();
    if (!cell || isBusy()) {
        return;
    }
    const Cell from = m_isShiftDown ? m_lastEnd.value_or(*cell) : *cell;
    drawCells(canvas, m_kind == ToolKind::Rectangle ? Cells{*cell} : stroke(from, *cell), tile());
}

HoveredRegion::HoveredRegion(Workbench& workbench) : m_bench(workbench) {
    QObject::connect(&workbench.model, &LevelModel::changed, &m_lifetime,
                     [this] { m_clip.reset(); });
}

const std::optional<Clip>& HoveredRegion::clip() {
    const Cell cell = m_bench.hovered().value_or(Cell{-1, -1});
    if (!m_clip || !m_clip->covers(cell)) {
        m_clip = Clip::ofRegion(m_bench.model.level().tiles, cell);
    }
    return m_clip;
}

void FillTool::press(const BoardInput& input) {
    model.edit(tr("Fill: %1").arg(titleOf(bench.tile())), [&](Level& level) {
        // Each image fills its own region, whose shape may differ.
        const TileGrid& before = model.committed().tiles;
        for (const Cell seed : imagesOf(input.cell(), bench.symmetry(), before.bounds())) {
            if (before.contains(seed) && level.tiles[seed] != bench.tile()) {
                Clip::ofRegion(before, seed)->fillOn(level.tiles, bench.tile());
            }
        }
    });
}

void FillTool::draw(const Canvas& canvas, Stage& /*stage*/) {
    if (const std::optional<Clip>& region = m_region.clip()) {
        const bool isAlready = model.level().tiles[*bench.hovered()] == bench.tile();
        drawClip(canvas, *region, theme::faded(colourOf(bench.tile()), isAlready ? 0 : 0.5),
                 theme::text);
    }
}

void RoadTool::press(const BoardInput& input) {
    if (!m_from && model.level().tiles.contains(input.cell())) {
        m_from = input.cell();
        planTo(*m_from);
    }
}

void RoadTool::move(const BoardInput& input) {
    if (m_from && input.cell() != m_to) {
        planTo(input.cell());
    }
}

void RoadTool::planTo(Cell cell) {
    m_to = cell;
    // Across rough ground the search may pass over most of a huge map.
    m_road = WaitNote(m_board.window()).await([&] {
        return roadBetween(model.committed().tiles, *m_from, cell);
    });
    model.draft([this](Level& level) {
        paint(level, m_road, Tile::Path, bench.symmetry());
        // The road leads to gates and castles, and does not pave them over.
        for (const Cell step : m_road) {
            for (const Cell image : imagesOf(step, bench.symmetry(), level.tiles.bounds())) {
                const Tile old = model.committed().tiles.valueOr(image, Tile::Ground);
                if (old == Tile::Start || old == Tile::End) {
                    level.tiles[image] = old;
                }
            }
        }
    });
}

void RoadTool::release(const BoardInput& input) {
    move(input);
    if (!m_from || m_to == m_from) {
        return;
    }
    if (m_road.empty()) {
        emit bench.remarked(tr("No road can reach that cell."));
        return;
    }
    m_from.reset();
    model.commit(tr("Lay a road"));
}

bool RoadTool::rightClick(const BoardInput& /*input*/) {
    const bool wasBusy = isBusy();
    finish();
    return wasBusy;
}

void RoadTool::draw(const Canvas& canvas, Stage& /*stage*/) {
    if (m_from) {
        drawFrame(canvas, rectOf({m_from->x, m_from->y, 1, 1}), theme::action);
        drawFrame(canvas, rectOf({m_to.x, m_to.y, 1, 1}),
                  m_road.empty() ? theme::bad : theme::text);
    } else if (bench.hovered()) {
        drawCells(canvas, Cells{*bench.hovered()}, Tile::Path);
    }
}

} // namespace ravelin
