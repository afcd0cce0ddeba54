// The first screen: a game playing by itself, between the title and the ways on.
#pragma once

#include "views/menus/MenuScreen.h"
#include "views/menus/Showcase.h"

namespace ravelin {

class MainMenu : public MenuScreen {
    Q_OBJECT
public:
    /// What the player has to come back to.
    struct Standing {
        /// What Continue would resume, in words. Empty if there is no save.
        QString lastGame;
        /// False if a win has come since, so that the campaign is the better way on.
        bool isLastGameCurrent = false;
        QString nextLevel;
        int stars = 0;
    };

    MainMenu(const Standing& standing, Showcase* showcase);

    Showcase& showcase() const { return *m_showcase; }

signals:
    void continueChosen();
    void campaignChosen();
    void moreLevelsChosen();
    void randomChosen();
    void designerChosen();
    void loadChosen();
    void replaysChosen();
    void encyclopediaChosen();
    void settingsChosen();
    void helpChosen();
    void quitChosen();

private:
    using Signal = void (MainMenu::*)();

    void addWaysOn(const Standing& standing);
    void addTitleAndTools();

    Showcase* m_showcase;
};

} // namespace ravelin
