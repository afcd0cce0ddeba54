// The row of tools over the map, with the brush size and the symmetry.
#pragma once

#include "views/tools/Workbench.h"

#include <QToolBar>

class QMenu;
class QToolButton;

namespace ravelin {

class ToolStrip : public QToolBar {
    Q_OBJECT
public:
    /// The tools' actions also go in `menu`.
    ToolStrip(Workbench& bench, QMenu* menu);

    /// A button that drops the menu down.
    void addMenuButton(QMenu* menu, const QString& iconName);

protected:
    /// Where room is short, the menu buttons give up their words.
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTools(QMenu* menu);
    void addBrushSize(QMenu* menu);
    void addSymmetry(QMenu* menu);

    Workbench& m_bench;
    std::vector<QToolButton*> m_menuButtons;
};

} // namespace ravelin
