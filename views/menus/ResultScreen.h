// How a game ended, and what to do next.
#pragma once

#include "model/history/Timeline.h"
#include "views/menus/Sheet.h"

namespace ravelin {

/// Each signal comes once the screen has slid away.
class ResultScreen : public Sheet {
    Q_OBJECT
public:
    ResultScreen(QWidget* window, const Timeline& timeline, bool hasNextLevel);

signals:
    void nextLevelChosen();
    void endlessChosen();
    void restartChosen();
    void rewindChosen();
    void mainMenuChosen();

private:
    static QString storyOf(const Game& game);
    static QLayout* newFigures(const Game& game);
};

} // namespace ravelin
