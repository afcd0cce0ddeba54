#include "views/tools/ToolBox.h"

#include "views/theme/Theme.h"
#include "views/tools/RouteTool.h"
#include "views/tools/SelectTool.h"

#include <QKeyEvent>

namespace ravelin {

ToolBox::ToolBox(Workbench& bench, Selection& selection, BoardView& view)
    : m_bench(bench), m_selection(selection), m_view(view), m_town(new TownTool(bench)) {
    for (EditTool* tool : std::initializer_list<EditTool*>{
             new StrokeTool(bench, ToolKind::Brush), new StrokeTool(bench, ToolKind::Line),
             new StrokeTool(bench, ToolKind::Rectangle), new FillTool(bench),
             new StrokeTool(bench, ToolKind::Eraser), new RoadTool(bench, view),
             new SelectTool(bench, selection, false), new SelectTool(bench, selection, true),
             new RouteTool(bench), m_town}) {
        m_tools.emplace_back(tool);
    }
    view.setTool(this);
    view.installEventFilter(this);
    connect(&bench.model, &LevelModel::draftCancelled, this, &ToolBox::forgetAll);
    connect(&bench, &Workbench::toolChanged, this, [this] {
        finish();
        if (m_bench.tool() != ToolKind::Select && m_bench.tool() != ToolKind::Wand) {
            m_selection.clear();
        }
    });
    connect(&bench, &Workbench::changed, this, &ToolBox::refresh);
    connect(&bench, &Workbench::hoverChanged, this, &ToolBox::refresh);
    connect(&bench.model, &LevelModel::changed, this, &ToolBox::refresh);
    connect(&selection, &Selection::changed, this, &ToolBox::refresh);
}

QString ToolBox::hint() const {
    const std::array hints{
        tr("Drag to paint. Shift draws a line. A right click picks the tile."),
        tr("Drag out a line."),
        tr("Drag out a rectangle. With Shift, only its outline."),
        tr("Click to fill a region."),
        tr("Drag to erase to ground. Shift draws a line."),
        tr("Click where the road begins, then where it ends."),
        tr("Drag to select, and drag the selection to move it. Shift adds."),
        tr("Click to select a region, and drag it to move it. Shift adds."),
        tr("Click point by point; Enter ends. Drag a point or a line. A right click removes it."),
        tr("Drag out a town. The wheel resizes it, and with the right button held, its zone.")};
    return hints[std::to_underlying(m_bench.tool())];
}

EditTool& ToolBox::toolAt(std::optional<Cell> cell) {
    if (const auto busy = std::ranges::find_if(m_tools, &EditTool::isBusy); busy != m_tools.end()) {
        return **busy;
    }
    // Tiles under the town do not show, so there a painting tool has nothing better to do.
    const bool paints = m_bench.tool() <= ToolKind::Eraser;
    return paints && cell && m_town->isOverTown(*cell)
               ? *m_town
               : *m_tools[std::to_underlying(m_bench.tool())];
}

void ToolBox::finish() {
    toolAt(std::nullopt).finish();
    refresh();
}

void ToolBox::forgetAll() {
    std::ranges::for_each(m_tools, &EditTool::forget);
    refresh();
}

void ToolBox::refresh() {
    const std::optional<Cell> cell = m_bench.hovered();
    const bool canDrag = cell && ((&toolAt(cell) == m_town && m_town->isOverTown(*cell)) ||
                                  (m_selection.clip() && m_selection.clip()->covers(*cell)));
    m_view.viewport()->setCursor(m_isSpaceDown ? Qt::OpenHandCursor
                                 : canDrag     ? Qt::SizeAllCursor
                                               : Qt::ArrowCursor);
    m_view.viewport()->update();
}

void ToolBox::draw(const Canvas& canvas, Stage& stage) {
    if (const std::optional<Clip>& clip = m_selection.clip()) {
        drawClip(canvas, *clip, theme::faded(theme::action, 0.22), theme::action);
    }
    if (!m_isSpaceDown) {
        toolAt(m_bench.hovered()).draw(canvas, stage);
    }
}

void ToolBox::press(const BoardInput& input) {
    m_bench.hover(input.cell());
    m_isRightSpent = false;
    if (input.button == Qt::LeftButton && !m_isSpaceDown) {
        m_isLeftDown = true;
        toolAt(input.cell()).press(input);
        refresh();
    }
}

void ToolBox::move(const BoardInput& input) {
    // The release may have gone to another window.
    if (m_isLeftDown && !input.buttons.testFlag(Qt::LeftButton)) {
        m_isLeftDown = false;
        toolAt(input.cell()).release(input);
    }
    m_bench.hover(input.cell());
    toolAt(input.cell()).move(input);
}

void ToolBox::release(const BoardInput& input) {
    EditTool& tool = toolAt(input.cell());
    const TileGrid& tiles = m_bench.model.level().tiles;
    if (input.button == Qt::LeftButton && std::exchange(m_isLeftDown, false)) {
        tool.release(input);
    } else if (input.button == Qt::RightButton && !m_isRightSpent && !m_isLeftDown &&
               !tool.rightClick(input) && tiles.contains(input.cell())) {
        m_bench.setTile(tiles[input.cell()]);
    }
    refresh();
}

bool ToolBox::wheel(const BoardInput& input, int notches) {
    m_isRightSpent = m_isRightSpent || input.buttons.testFlag(Qt::RightButton);
    return !toolAt(std::nullopt).isBusy() && m_town->wheel(input, notches);
}

void ToolBox::setSpaceDown(bool isDown) {
    m_isSpaceDown = isDown;
    refresh();
}

bool ToolBox::handleKey(const QKeyEvent& event) {
    const bool isPress = event.type() == QEvent::KeyPress;
    // With nothing to cancel here, Esc goes on to stop them.
    const bool isForBots =
        m_bench.playtester.isRunning() && !toolAt(std::nullopt).isBusy() && !m_selection.clip();
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        setSpaceDown(isPress);
    } else if (event.key() == Qt::Key_Escape && isPress && !isForBots) {
        m_bench.model.cancelDraft();
        forgetAll();
        m_selection.clear();
    } else if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && isPress) {
        finish();
    } else {
        return false;
    }
    return true;
}

bool ToolBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) {
        setSpaceDown(false);
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && handleKey(*static_cast<QKeyEvent*>(event));
}

} // namespace ravelin
