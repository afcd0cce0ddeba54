#include "views/menus/ResultScreen.h"

#include "model/game/Order.h"
#include "model/live/Progress.h"
#include "model/live/Titles.h"
#include "views/menus/GameCharts.h"
#include "views/theme/StarRow.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QVBoxLayout>

namespace ravelin {

ResultScreen::ResultScreen(QWidget* window, const Timeline& timeline, const Stakes& stakes)
    : Sheet(window, 720) {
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
    if (isWon && stakes.isInCampaign && !stakes.hasNextLevel) {
        words->addWidget(
            newParagraph(tr("The campaign is won, and the frontier is safe."), "good"));
    }
    if (isWon && timeline.history().rewinds == 0) {
        QLabel* mark = newLabel(tr("Without a rewind"), "good");
        mark->setObjectName("noRewind");
        words->addWidget(mark);
    }
    if (stakes.stars > 0) {
        heading->addLayout(newAward(*game.scenario, stakes));
    }
    column()->addLayout(heading);
    column()->addLayout(newFigures(timeline));
    column()->addWidget(new GameCharts(timeline));
    column()->addSpacing(4);
    addChoices(game, stakes);
}

QLayout* ResultScreen::newAward(const Scenario& scenario, const Stakes& stakes) {
    auto* stars = new StarRow(52);
    stars->award(stakes.stars);
    connect(stars, &StarRow::starLanded, this, &ResultScreen::starLanded);
    auto* award = new QVBoxLayout;
    award->setSpacing(0);
    award->addWidget(stars, 0, Qt::AlignCenter);
    if (stakes.isBest) {
        award->addWidget(newLabel(tr("Your best so far"), "eyebrow"), 0, Qt::AlignCenter);
    }
    if (stakes.stars < mostStars) {
        const auto lives = static_cast<int>(Win::livesFor(stakes.stars + 1, scenario).value);
        award->addWidget(newLabel(tr("Keep %Ln life(s) for another star", nullptr, lives), "small"),
                         0, Qt::AlignCenter);
    }
    return award;
}

void ResultScreen::addChoices(const Game& game, const Stakes& stakes) {
    const bool isWon = game.state.outcome == Outcome::Won;
    const auto choice = [this](const char* name, const QString& text,
                               void (ResultScreen::*signal)(), const char* role) {
        return newChoice(name, text, [this, signal] { emit(this->*signal)(); }, role);
    };
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    const auto role = [row] { return row->isEmpty() ? "main" : ""; };
    if (isWon && stakes.hasNextLevel) {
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
    row->addWidget(stakes.isInCampaign
                       ? choice("campaign", tr("Campaign"), &ResultScreen::campaignChosen, "")
                       : choice("home", tr("Main menu"), &ResultScreen::mainMenuChosen, ""));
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

QLayout* ResultScreen::newFigures(const Timeline& timeline) {
    const Game& game = timeline.game();
    const Camp& camp = game.player();
    using Figure = std::pair<QString, QString>;
    const bool isSiege = game.scenario->isSiege();
    const std::array figures{
        Figure{isSiege ? tr("Your castle") : tr("Lives"), amountText(camp.lives.value)},
        isSiege ? Figure{tr("The rival's"), amountText(game.state.camps.rival.lives.value)}
                : Figure{tr("Got through"), amountText(camp.leaks)},
        Figure{tr("Kills"), amountText(camp.kills)},
        Figure{tr("Time"), clockText(clockOf(timeline))}};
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
