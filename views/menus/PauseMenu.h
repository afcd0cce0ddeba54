// The menu over a game in progress.
#pragma once

#include "model/level/Level.h"
#include "views/menus/Sheet.h"

namespace ravelin {

/// Each signal comes once the menu has slid away.
class PauseMenu : public Sheet {
    Q_OBJECT
public:
    PauseMenu(QWidget* window, const Level& level);

signals:
    void saveChosen();
    void loadChosen();
    void restartChosen();
    void mainMenuChosen();
    void quitChosen();
};

} // namespace ravelin
