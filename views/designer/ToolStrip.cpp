#include "views/designer/ToolStrip.h"

#include "views/theme/Commands.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace ravelin {

ToolStrip::ToolStrip(Workbench& bench, QMenu* menu) : QToolBar(tr("Tools")), m_bench(bench) {
    setMovable(false);
    setIconSize(theme::px(QSize(22, 22)));
    toggleViewAction()->setVisible(false);
    addTools(menu);
    addSeparator();
    menu->addSeparator();
    addBrushSize(menu);
    addSymmetry(menu->addMenu(icon("symmetry"), tr("Symmetry")));
}

void ToolStrip::addTools(QMenu* menu) {
    struct Entry {
        const char* name;
        QString text;
        Qt::Key key;
    };
    const std::array<Entry, 10> entries{{{"brush", tr("Brush"), Qt::Key_B},
                                         {"line", tr("Line"), Qt::Key_L},
                                         {"rectangle", tr("Rectangle"), Qt::Key_P},
                                         {"fill", tr("Fill"), Qt::Key_F},
                                         {"eraser", tr("Eraser"), Qt::Key_E},
                                         {"road", tr("Lay a road"), Qt::Key_A},
                                         {"select", tr("Select"), Qt::Key_R},
                                         {"wand", tr("Wand"), Qt::Key_W},
                                         {"route", tr("Draw a route"), Qt::Key_O},
                                         {"town", tr("Town"), Qt::Key_T}}};
    auto* group = new QActionGroup(this);
    for (int index = 0; index < std::ssize(entries); ++index) {
        const auto kind = static_cast<ToolKind>(index);
        QAction* action = addCommand(menu, entries[index].name, entries[index].text,
                                     entries[index].key, [this, kind] { m_bench.setTool(kind); });
        action->setCheckable(true);
        group->addAction(action);
        if (kind == ToolKind::Select || kind == ToolKind::Route) {
            addSeparator();
        }
        addAction(action);
    }
    const auto follow = [this, group] {
        group->actions()[static_cast<int>(m_bench.tool())]->setChecked(true);
    };
    connect(&m_bench, &Workbench::toolChanged, this, follow);
    follow();
}

void ToolStrip::addBrushSize(QMenu* menu) {
    QSpinBox* size = newSpinBox("brushSize", 1, Workbench::largestBrush, m_bench.brushSize());
    size->setPrefix(tr("Size "));
    size->setAccessibleName(tr("Brush size"));
    size->setToolTip(plainTip(tr("Brush size ([ and ])")));
    size->setFocusPolicy(Qt::NoFocus);
    addWidget(size);
    addCommand(menu, "plus", tr("Larger brush"), Qt::Key_BracketRight, [size] { size->stepUp(); });
    addCommand(menu, "minus", tr("Smaller brush"), Qt::Key_BracketLeft,
               [size] { size->stepDown(); });
    connect(size, &QSpinBox::valueChanged, &m_bench, &Workbench::setBrushSize);
}

void ToolStrip::addSymmetry(QMenu* menu) {
    const QStringList names{tr("No symmetry"),
                            tr("Mirror left and right"),
                            tr("Mirror top and bottom"),
                            tr("Mirror both ways"),
                            tr("Half turn"),
                            tr("Quarter turn")};
    auto* group = new QActionGroup(this);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = menu->addAction(names[index], this, [this, index] {
            m_bench.setSymmetry(static_cast<Symmetry>(index));
        });
        action->setObjectName(QStringLiteral("symmetry%1").arg(index));
        action->setCheckable(true);
        action->setChecked(index == 0);
        group->addAction(action);
    }
    addMenuButton(menu, "symmetry");
}

void ToolStrip::addMenuButton(QMenu* menu, const QString& iconName) {
    auto* button = new QToolButton;
    button->setText(menu->title());
    button->setIcon(icon(iconName));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(menu);
    button->setToolTip(plainTip(menu->title()));
    addWidget(button);
    m_menuButtons.push_back(button);
}

void ToolStrip::resizeEvent(QResizeEvent* event) {
    for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QToolButton* button : m_menuButtons) {
            button->setToolButtonStyle(style);
        }
        if (sizeHint().width() <= width()) {
            break;
        }
    }
    QToolBar::resizeEvent(event);
}

} // namespace ravelin
