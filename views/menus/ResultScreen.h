// How a game ended, and what to do next.
#pragma once

#include "model/history/Timeline.h"
#include "views/menus/Sheet.h"

namespace ravelin {

/// Each signal comes once the screen has slid away.
class ResultScreen : public Sheet {
    Q_OBJECT
public:
    /// What the game means beyond itself.
    struct Stakes {
        bool hasNextLevel = false;
        bool isInCampaign = false;
        /// For the win of a shipped level.
        int stars = 0;
        bool isBest = false;
    };

    ResultScreen(QWidget* window, const Timeline& timeline, const Stakes& stakes);

signals:
    void nextLevelChosen();
    void endlessChosen();
    void restartChosen();
    void rewindChosen();
    void campaignChosen();
    void mainMenuChosen();
    void starLanded();

private:
    static QString storyOf(const Game& game);
    QLayout* newAward(const Scenario& scenario, const Stakes& stakes);
    void addChoices(const Game& game, const Stakes& stakes);
    static QLayout* newFigures(const Timeline& timeline);
};

} // namespace ravelin
