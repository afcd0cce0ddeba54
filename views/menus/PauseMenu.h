// The menu over a game in progress.
#pragma once

#include "views/menus/Sheet.h"

namespace ravelin {

/// Each signal comes once the menu has slid away.
class PauseMenu : public Sheet {
    Q_OBJECT
public:
    explicit PauseMenu(QWidget* window);

signals:
    void saveChosen();
    void loadChosen();
    void restartChosen();
    void mainMenuChosen();
    void quitChosen();
};

} // namespace ravelin
