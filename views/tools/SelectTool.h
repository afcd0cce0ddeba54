// Selects by rectangle or by wand, and drags the selection. Shift adds to it.
#pragma once

#include "views/tools/PaintTools.h"
#include "views/tools/Selection.h"

namespace ravelin {

class SelectTool : public EditTool {
public:
    SelectTool(Workbench& workbench, Selection& selection, bool isWand)
        : EditTool(workbench), m_selection(selection), m_isWand(isWand), m_region(workbench) {}

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& /*input*/) override { finish(); }
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return m_anchor || m_grip; }
    void forget() override;
    void finish() override;

private:
    void add(const std::optional<Clip>& clip);

    Selection& m_selection;
    bool m_isWand;
    HoveredRegion m_region;
    /// The first corner of a rectangle, and the other.
    std::optional<Cell> m_anchor;
    Cell m_reach;
    /// Where the selection is held, from its corner.
    std::optional<Cell> m_grip;
};

} // namespace ravelin
