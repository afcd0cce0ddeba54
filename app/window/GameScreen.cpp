#include "app/window/GameScreen.h"

#include "model/live/Titles.h"
#include "views/menus/Encyclopedia.h"
#include "views/menus/Notice.h"
#include "views/menus/PauseMenu.h"
#include "views/menus/SaveSheets.h"

#include <QFile>

namespace ravelin {

GameScreen::GameScreen(Timeline timeline, Opening opening, const Profile& profile,
                       Settings& settings)
    : PlayScreen(std::move(timeline), opening, settings.current()),
      m_settings(settings),
      m_progress(profile.progress()),
      m_archivist(*this, profile) {
    connect(this, &PlayScreen::menuRequested, this, &GameScreen::openPauseMenu);
    connect(this, &PlayScreen::ended, this, [this] {
        openResult();
        m_archivist.record();
    });
    connect(this, &PlayScreen::quickSaveRequested, this, &GameScreen::quickSave);
    connect(this, &PlayScreen::quickLoadRequested, this, &GameScreen::quickLoad);
    connect(&settings, &Settings::changed, this, [this] { setPreferences(m_settings.current()); });
    connect(&model(), &GameModel::happened, this, [this](std::span<const Event> events) {
        if (!model().isWatching() &&
            std::ranges::contains(events, Event::Type::Won, &Event::type)) {
            recordWin();
        }
    });
}

void GameScreen::playFor(const ShippedLevel& level) {
    m_levelId = level.id;
    m_stakes.isInCampaign = level.isInCampaign;
}

void GameScreen::addCoach(Lessons::Course course) {
    connect(new Coach(*this, m_settings, course), &Coach::hintShown, this,
            [this] { emit cued(Cue::Hint); });
}

void GameScreen::recordWin() {
    if (!m_levelId.isEmpty()) {
        Notice::attempt(window(), tr("The win was not recorded"), [this] {
            m_stakes.isBest = m_progress.add(Win::of(m_levelId, model().timeline()));
        });
    }
}

void GameScreen::resumeFrom(const QString& path) {
    m_archivist.resumeFrom(path);
    if (model().isWatching()) {
        return;
    }
    if (model().state().outcome != Outcome::Running) {
        openResult();
    } else if (model().state().wavesStarted > 0) {
        loop().setPaused(true);
        QTimer::singleShot(0, this, [this] {
            say(tr("Loaded and paused. %1 resumes.").arg(hand().keys().text(Command::Pause)));
        });
    }
}

void GameScreen::openPauseMenu() {
    m_archivist.autosave();
    auto* menu = new PauseMenu(window(), model().game().scenario->level(), hand().keys());
    connect(menu, &PauseMenu::settingsChosen, this, &GameScreen::settingsChosen);
    connect(menu, &PauseMenu::campaignChosen, this, &GameScreen::campaignChosen);
    connect(menu, &PauseMenu::encyclopediaChosen, this, [this] {
        auto* book = new Encyclopedia(window(), model().game().rules());
        connect(book, &Sheet::closed, this, &GameScreen::openPauseMenu);
        book->open();
    });
    connect(menu, &PauseMenu::saveChosen, this, &GameScreen::openSaveSheet);
    connect(menu, &PauseMenu::loadChosen, this, &GameScreen::loadChosen);
    connect(menu, &PauseMenu::restartChosen, this, &GameScreen::restartChosen);
    connect(menu, &PauseMenu::mainMenuChosen, this, &GameScreen::mainMenuChosen);
    connect(menu, &PauseMenu::quitChosen, window(), &QWidget::close);
    menu->open();
}

void GameScreen::openResult() {
    if (std::ranges::any_of(window()->findChildren<ResultScreen*>(), &QWidget::isVisible)) {
        return;
    }
    // The player may have got to the pause menu first; the result offers the same ways on.
    for (Sheet* sheet : window()->findChildren<PauseMenu*>()) {
        sheet->dismiss();
    }
    const bool hasStars = !m_levelId.isEmpty() && model().state().outcome == Outcome::Won;
    m_stakes.stars = hasStars ? Win::of(m_levelId, model().timeline()).stars : 0;
    auto* result = new ResultScreen(window(), model().timeline(), m_stakes);
    connect(result, &ResultScreen::starLanded, this, [this] { emit cued(Cue::Star); });
    connect(result, &ResultScreen::campaignChosen, this, &GameScreen::campaignChosen);
    connect(result, &ResultScreen::endlessChosen, this, [this] {
        model().takeOver();
        model().give(order::Endless{});
    });
    connect(result, &ResultScreen::nextLevelChosen, this, &GameScreen::nextLevelChosen);
    connect(result, &ResultScreen::restartChosen, this, &GameScreen::restartChosen);
    connect(result, &ResultScreen::rewindChosen, this, &GameScreen::goBack);
    connect(result, &ResultScreen::mainMenuChosen, this, &GameScreen::mainMenuChosen);
    result->open();
}

void GameScreen::openSaveSheet() {
    const Game& game = model().game();
    const QString level = titleOf(game.scenario->level());
    const QString name =
        game.scenario->isSiege()
            ? level
            : tr("%1, wave %2").arg(level, QString::number(game.state.wavesStarted));
    auto* sheet = new SaveSheet(window(), name, m_archivist.thumbnail());
    connect(sheet, &SaveSheet::nameChosen, this, [this](const QString& chosen) {
        m_archivist.save(SaveFolder::Slot::New, chosen, [this] { openPauseMenu(); });
        // The game must not run on before the menu is back.
        m_archivist.finishWriting();
    });
    sheet->open();
}

void GameScreen::quickSave() {
    if (model().state().outcome == Outcome::Lost) {
        say(tr("A lost game would replace your quick save, so it was not saved."));
    } else {
        m_archivist.save(SaveFolder::Slot::Quick, tr("Quick save"));
    }
}

void GameScreen::quickLoad() {
    m_archivist.finishWriting();
    if (const QString path = m_archivist.quickSavePath(); QFile::exists(path)) {
        emit saveChosen(path);
    } else {
        say(tr("There is no quick save yet. %1 makes one.")
                .arg(hand().keys().text(Command::QuickSave)));
    }
}

void GameScreen::goBack() {
    loop().setPaused(true);
    loop().setSpeed(1);
    model().seek(model().timeline().history().beforeTheFall());
    say(tr("Back before the fall. Drag the timeline to choose another moment; %1 plays on.")
            .arg(hand().keys().text(Command::Pause)));
}

} // namespace ravelin
