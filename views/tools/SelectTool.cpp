#include "views/tools/SelectTool.h"

#include "views/board/Marks.h"
#include "views/theme/Theme.h"

namespace ravelin {

void SelectTool::add(const std::optional<Clip>& clip) {
    if (!m_selection.clip()) {
        m_selection.select(clip);
    } else if (clip) {
        m_selection.select(clip->joinedWith(*m_selection.clip(), model.level().tiles));
    }
}

void SelectTool::press(const BoardInput& input) {
    const Cell cell = input.cell();
    if (!input.modifiers.testFlag(Qt::ShiftModifier)) {
        if (m_selection.clip() && m_selection.clip()->covers(cell)) {
            m_grip = cell - m_selection.clip()->corner;
            return;
        }
        m_selection.clear();
    }
    if (m_isWand) {
        add(m_region.clip());
    } else {
        m_anchor = m_reach = cell;
    }
}

void SelectTool::move(const BoardInput& input) {
    m_reach = input.cell();
    if (m_grip && m_selection.clip() && m_reach - *m_grip != m_selection.clip()->corner) {
        m_selection.dragTo(m_reach - *m_grip);
    }
}

void SelectTool::forget() {
    m_anchor.reset();
    m_grip.reset();
}

void SelectTool::finish() {
    if (m_anchor) {
        add(Clip::of(model.level().tiles, rectBetween(*m_anchor, m_reach)));
    } else if (m_grip) {
        m_selection.drop();
    }
    forget();
}

void SelectTool::draw(const Canvas& canvas, Stage& /*stage*/) {
    const std::optional<Cell> cell = bench.hovered();
    if (m_anchor) {
        drawFrame(canvas, rectOf(rectBetween(*m_anchor, m_reach)), theme::action, Qt::DashLine);
    } else if (!cell || (m_selection.clip() && m_selection.clip()->covers(*cell))) {
        return;
    } else if (!m_isWand) {
        drawFrame(canvas, rectOf({cell->x, cell->y, 1, 1}), theme::text);
    } else if (const std::optional<Clip>& region = m_region.clip()) {
        drawClip(canvas, *region, theme::faded(theme::text, 0.15), theme::text);
    }
}

} // namespace ravelin
