// Hands the board's input to the right tool, and does what is the same for all of them: picking a
// tile, panning with Space, and the town under the pointer.
#pragma once

#include "views/board/BoardView.h"
#include "views/tools/EditTool.h"
#include "views/tools/Selection.h"
#include "views/tools/TownTool.h"

namespace ravelin {

class ToolBox : public QObject, public BoardTool {
    Q_OBJECT
public:
    ToolBox(Workbench& bench, Selection& selection, BoardView& view);

    /// What the present tool does, in a line.
    QString hint() const;
    /// Ends whatever a tool is in the middle of, and keeps it if it can stand.
    void finish();
    void draw(const Canvas& canvas, Stage& stage);

    void press(const BoardInput& input) override;
    void move(const BoardInput& input) override;
    void release(const BoardInput& input) override;
    void leave() override { m_bench.hover(std::nullopt); }
    bool wheel(const BoardInput& input, int notches) override;
    bool pansWith(Qt::MouseButton button) const override {
        return m_isSpaceDown && button == Qt::LeftButton;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The one that is busy, else the town's if the pointer is over it, else the chosen one.
    EditTool& toolAt(std::optional<Cell> cell);
    bool handleKey(const QKeyEvent& event);
    void setSpaceDown(bool isDown);
    void forgetAll();
    void refresh();

    Workbench& m_bench;
    Selection& m_selection;
    BoardView& m_view;
    /// Indexed by ToolKind.
    std::vector<std::unique_ptr<EditTool>> m_tools;
    TownTool* m_town;
    bool m_isSpaceDown = false;
    bool m_isLeftDown = false;
    /// The right button was held for the wheel, so its release does nothing.
    bool m_isRightSpent = false;
};

} // namespace ravelin
