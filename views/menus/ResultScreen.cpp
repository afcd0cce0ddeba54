#include "views/menus/ResultScreen.h"

#include "model/game/Order.h"
#include "model/live/Titles.h"
#include "views/menus/GameCharts.h"
#include "views/play/StatusPanel.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

ResultScreen::ResultScreen(QWidget* window, const Timeline& timeline, bool hasNextLevel)
    : Sheet(window, 620) {
    const Game& game = timeline.game();
    const bool isWon = game.state.outcome == Outcome::Won;
    auto* heading = new QHBoxLayout;
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(newLabel(isWon ? tr("Victory") : tr("Defeat"), "title"));
    words->addWidget(newParagraph(storyOf(game)));
    setAccessibleName(isWon ? tr("Victory") : tr("Defeat"));
    heading->setSpacing(14);
    heading->addWidget(newIconLabel(isWon ? "trophy" : "skull", 66));
    heading->addLayout(words, 1);
    if (isWon && timeline.history().rewinds == 0) {
        QLabel* mark = newLabel(tr("Without\na rewind"), "good");
        mark->setObjectName("noRewind");
        heading->addWidget(newIconLabel("star", 40));
        heading->addWidget(mark);
    }
    column()->addLayout(heading);
    column()->addLayout(newFigures(game));
    column()->addWidget(new GameCharts(timeline));
    column()->addSpacing(4);

    const auto choice = [this](const char* name, const QString& text,
                               void (ResultScreen::*signal)(), const char* role) {
        return newChoice(name, text, [this, signal] { emit(this->*signal)(); }, role);
    };
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    const auto role = [row] { return row->isEmpty() ? "main" : ""; };
    if (isWon && hasNextLevel) {
        row->addWidget(choice("next", tr("Next level"), &ResultScreen::nextLevelChosen, role()));
    }
    if (isWon && !check(game, order::Endless{})) {
        row->addWidget(
            choice("endless", tr("Play on, endlessly"), &ResultScreen::endlessChosen, role()));
    }
    if (!isWon) {
        row->addWidget(choice("rewind", tr("Go back"), &ResultScreen::rewindChosen, role()));
    }
    row->addWidget(choice("restart", tr("Start again"), &ResultScreen::restartChosen, role()));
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
