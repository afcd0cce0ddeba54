#include "views/tools/TownTool.h"

#include "model/workshop/Shaping.h"
#include "views/board/Marks.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

/// One cell more or less each way for a notch, on alternate sides so that the middle stays put.
CellRect resizedBy(CellRect area, int notches) {
    const int width = std::max(area.width + notches, 1);
    const int height = std::max(area.height + notches, 1);
    return {area.x + area.width / 2 - width / 2, area.y + area.height / 2 - height / 2, width,
            height};
}

} // namespace

bool TownTool::isOverTown(Cell cell) const {
    return model.level().town && model.level().town->area.contains(cell);
}

void TownTool::press(const BoardInput& input) {
    m_isMoving = isOverTown(input.cell());
    if (model.level().tiles.contains(input.cell())) {
        m_anchor = input.cell();
        move(input);
    }
}

void TownTool::move(const BoardInput& input) {
    if (!m_anchor) {
        return;
    }
    model.draft([&](Level& level) {
        const Cell shift = input.cell() - *m_anchor;
        Town town = level.town.value_or(Town{});
        const CellRect moved{town.area.x + shift.x, town.area.y + shift.y, town.area.width,
                             town.area.height};
        town.area = m_isMoving
                        ? keptWithin(moved, level.tiles.bounds())
                        : rectBetween(*m_anchor, input.cell()).intersected(level.tiles.bounds());
        level.town = town;
    });
}

void TownTool::finish() {
    if (std::exchange(m_anchor, std::nullopt)) {
        model.commit(m_isMoving ? tr("Move the town") : tr("Place the town"));
    }
}

bool TownTool::wheel(const BoardInput& input, int notches) {
    if (model.level().town && input.buttons.testFlag(Qt::RightButton)) {
        model.edit(tr("Resize the exclusion zone"), [&](Level& level) {
            level.town->margin = std::clamp(level.town->margin + notches, 0, limits::mapSide);
        });
        return true;
    }
    if (!isOverTown(input.cell()) || input.modifiers.testFlag(Qt::ControlModifier)) {
        return false;
    }
    model.edit(tr("Resize the town"), [&](Level& level) {
        level.town->area = keptWithin(resizedBy(level.town->area, notches), level.tiles.bounds());
    });
    return true;
}

void TownTool::draw(const Canvas& canvas, Stage& /*stage*/) {
    if (const std::optional<Cell> cell = bench.hovered()) {
        const bool showsTown = isOverTown(*cell) || (isBusy() && model.level().town);
        drawFrame(canvas,
                  rectOf(showsTown ? model.level().town->area : CellRect{cell->x, cell->y, 1, 1}),
                  theme::action);
    }
}

} // namespace ravelin
