#include "views/menus/ResultScreen.h"

#include "model/game/Order.h"
#include "model/live/Titles.h"
#include "views/play/StatusPanel.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

ResultScreen::ResultScreen(QWidget* window, const Game& game, bool hasNextLevel)
    : Sheet(window, 520) {
    const bool isWon = game.state.outcome == Outcome::Won;
    column()->addWidget(newIconLabel(isWon ? "trophy" : "skull", 84), 0, Qt::AlignCenter);
    addTitle(isWon ? tr("Victory") : tr("Defeat"));
    QLabel* story = newParagraph(storyOf(game));
    story->setAlignment(Qt::AlignCenter);
    column()->addWidget(story);
    column()->addSpacing(8);
    column()->addLayout(newFigures(game));
    column()->addSpacing(10);

    const auto choice = [this](const char* name, const QString& text,
                               void (ResultScreen::*signal)(), const char* role) {
        return newChoice(name, text, [this, signal] { emit(this->*signal)(); }, role);
    };
    const bool canPlayOn = isWon && !check(game, order::Endless{});
    const bool goesOn = isWon && hasNextLevel;
    if (goesOn) {
        column()->addWidget(
            choice("next", tr("Next level"), &ResultScreen::nextLevelChosen, "main"));
    }
    if (canPlayOn) {
        column()->addWidget(choice("endless", tr("Play on, endlessly"),
                                   &ResultScreen::endlessChosen, goesOn ? "" : "main"));
    }
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    row->addWidget(choice("restart", isWon ? tr("Play again") : tr("Try again"),
                          &ResultScreen::restartChosen, canPlayOn ? "" : "main"));
    if (!isWon) {
        row->addWidget(choice("load", tr("Load a save"), &ResultScreen::loadChosen, ""));
    }
    row->addWidget(choice("home", tr("Main menu"), &ResultScreen::mainMenuChosen, ""));
}

QString ResultScreen::storyOf(const Game& game) {
    const Scenario& scenario = *game.scenario;
    const bool isWon = game.state.outcome == Outcome::Won;
    QString story;
    if (scenario.isSiege()) {
        story = isWon ? tr("The rival's castle has fallen.") : tr("Your castle has fallen.");
    } else {
        story =
            isWon ? tr("You held out to the end of wave %1.") : tr("The defence fell in wave %1.");
        story = story.arg(game.state.wavesStarted);
    }
    return tr("%1 · %2").arg(titleOf(scenario.level()), titleOf(scenario.difficulty())) + u'\n' +
           story;
}

QLayout* ResultScreen::newFigures(const Game& game) {
    const Camp& camp = game.player();
    using Figure = std::pair<QString, QString>;
    const bool isSiege = game.scenario->isSiege();
    const std::array figures{
        Figure{isSiege ? tr("Your castle") : tr("Lives"), amountText(camp.lives.value)},
        isSiege ? Figure{tr("The rival's"), amountText(game.state.camps.rival.lives.value)}
                : Figure{tr("Got through"), amountText(camp.leaks)},
        Figure{tr("Kills"), amountText(camp.kills)},
        Figure{tr("Time"), clockText(isSiege ? game.state.waveTicks : game.state.tick)}};
    auto* row = new QHBoxLayout;
    for (const auto& [name, figure] : figures) {
        QFrame* card = newFrame("card");
        auto* lines = new QVBoxLayout(card);
        lines->setSpacing(0);
        lines->addWidget(newLabel(figure, "figure"), 0, Qt::AlignCenter);
        lines->addWidget(newLabel(name, "small"), 0, Qt::AlignCenter);
        row->addWidget(card, 1);
    }
    return row;
}

} // namespace ravelin
