// Drags the town about, drags out a new one, and resizes it and its zone by the wheel.
#pragma once

#include "views/tools/EditTool.h"

namespace ravelin {

class TownTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ravelin::TownTool)
public:
    using EditTool::EditTool;

    bool isOverTown(Cell cell) const;

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& /*input*/) override { finish(); }
    bool wheel(const BoardInput& input, int notches) override;
    void draw(const Canvas& canvas, Stage& stage) override;
    bool isBusy() const override { return m_anchor.has_value(); }
    void forget() override { m_anchor.reset(); }
    void finish() override;

private:
    std::optional<Cell> m_anchor;
    bool m_isMoving = false;
};

} // namespace ravelin
