// Draws routes click by click, and moves, adds and removes their points. Points snap to the centres
// of cells, on the map or off it.
#pragma once

#include "views/tools/EditTool.h"

namespace ravelin {

class RouteTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::RouteTool)
public:
    using EditTool::EditTool;

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& input) override;
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return !m_drawing.points.empty() || m_held; }
    void forget() override;
    void finish() override;
    bool rightClick(const BoardInput& input) override;

private:
    struct Handle {
        int route;
        int point;
        /// It is on the line before `point`, and would be a new point.
        bool isBetween;
    };

    std::optional<Handle> handleAt(QPointF place) const;
    void dragTo(Cell cell);

    Route m_drawing;
    std::optional<Handle> m_held;
    Cell m_heldAt;
};

} // namespace ravelin
