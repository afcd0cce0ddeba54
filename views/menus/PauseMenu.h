// The menu over a game in progress.
#pragma once

#include "model/level/Level.h"
#include "views/menus/Sheet.h"
#include "views/settings/KeyMap.h"

namespace ravelin {

/// Each signal comes once the menu has slid away.
class PauseMenu : public Sheet {
    Q_OBJECT
public:
    PauseMenu(QWidget* window, const Level& level, const KeyMap& keys);

signals:
    void saveChosen();
    void loadChosen();
    void restartChosen();
    void encyclopediaChosen();
    void settingsChosen();
    void campaignChosen();
    void mainMenuChosen();
    void quitChosen();
};

} // namespace ravelin
