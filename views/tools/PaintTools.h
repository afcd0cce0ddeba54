// The tools that put tiles on the map.
#pragma once

#include "views/tools/EditTool.h"

namespace ravelin {

/// The brush, the eraser, the line and the rectangle. While dragging, the map shows the result.
class StrokeTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::StrokeTool)
public:
    StrokeTool(Workbench& workbench, ToolKind kind) : EditTool(workbench), m_kind(kind) {}

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& /*input*/) override { finish(); }
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return m_anchor.has_value(); }
    void forget() override;
    void finish() override;

private:
    Tile tile() const { return m_kind == ToolKind::Eraser ? Tile::Ground : bench.tile(); }
    Cells stroke(Cell from, Cell to) const;
    void extend(const BoardInput& input);

    ToolKind m_kind;
    /// Where the stroke began; for a freehand one, where it has got to.
    std::optional<Cell> m_anchor;
    Cell m_pressedAt;
    bool m_isStraight = false;
    Cells m_cells;
    /// Where the last stroke ended. Shift draws a line from there.
    std::optional<Cell> m_lastEnd;
    bool m_isShiftDown = false;
};

/// The region of one tile under the pointer, kept until the pointer leaves it or the map changes.
class HoveredRegion {
public:
    explicit HoveredRegion(Workbench& workbench);

    const std::optional<Clip>& clip();

private:
    Workbench& m_bench;
    /// The context of the connection, which ends with it.
    QObject m_lifetime;
    std::optional<Clip> m_clip;
};

class FillTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::FillTool)
public:
    explicit FillTool(Workbench& workbench) : EditTool(workbench), m_region(workbench) {}

    void press(const BoardInput& input) override;
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return false; }
    void forget() override {}

private:
    HoveredRegion m_region;
};

/// Lays a road between two clicks, or along a drag, by A*.
class RoadTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::RoadTool)
public:
    RoadTool(Workbench& workbench, const QWidget& board) : EditTool(workbench), m_board(board) {}

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& input) override;
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return m_from.has_value(); }
    void forget() override { m_from.reset(); }
    void finish() override { model.cancelDraft(); }
    bool rightClick(const BoardInput& input) override;

private:
    void planTo(Cell cell);

    const QWidget& m_board;
    std::optional<Cell> m_from;
    Cell m_to;
    Cells m_road;
};

} // namespace ravelin
