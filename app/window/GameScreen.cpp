#include "app/window/GameScreen.h"

#include "model/live/Titles.h"
#include "views/menus/Encyclopedia.h"
#include "views/menus/Notice.h"
#include "views/menus/PauseMenu.h"
#include "views/menus/SaveList.h"
#include "views/menus/SaveSheets.h"
#include "views/theme/WaitNote.h"

#include <QBuffer>
#include <QFile>

namespace ravelin {
namespace {

using namespace std::chrono_literals;

/// For sieges and long waves.
constexpr auto longestUnsavedPlay = 30s;

QImage thumbnailOf(const QImage& board) {
    constexpr QSize size = SaveList::thumbnailSize;
    QRect middle({}, size.scaled(board.size(), Qt::KeepAspectRatio));
    middle.moveCenter(board.rect().center());
    QImage small = board.copy(middle).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    small.setDevicePixelRatio(1);
    return small;
}

QByteArray thumbnailFileOf(const QImage& board) {
    QBuffer png;
    thumbnailOf(board).save(&png, "png", 70);
    return png.data();
}

void recordIn(const SaveFolder& replays, const Timeline& timeline, const QByteArray& thumbnail) {
    if (timeline.latest().state().wavesStarted > 0) {
        replays.record(timeline, titleOf(timeline.game().scenario->level()), thumbnail);
    }
}

QImage snapshotOf(const BoardView& view) {
    return view.viewport()->grab().toImage();
}

} // namespace

GameScreen::GameScreen(Timeline timeline, Opening opening, const Profile& profile,
                       Settings& settings)
    : PlayScreen(std::move(timeline), opening, settings.current()),
      m_settings(settings),
      m_progress(profile.progress()),
      m_saves(profile.saves()),
      m_replays(profile.replays()),
      m_autosave(profile.saves()) {
    connect(this, &PlayScreen::menuRequested, this, &GameScreen::openPauseMenu);
    connect(this, &PlayScreen::ended, this, [this] {
        openResult();
        if (m_hasUnrecordedPlay) {
            record();
        }
    });
    connect(this, &PlayScreen::quickSaveRequested, this, &GameScreen::quickSave);
    connect(this, &PlayScreen::quickLoadRequested, this, &GameScreen::quickLoad);
    connect(&settings, &Settings::changed, this, [this] { setPreferences(m_settings.current()); });
    connect(&model(), &GameModel::happened, this, &GameScreen::notePlay);
    m_autosaveDue.setSingleShot(true);
    connect(&m_autosaveDue, &QTimer::timeout, this, &GameScreen::autosave);
    connect(&loop(), &GameLoop::paceChanged, this, [this] {
        if (loop().isPaused()) {
            m_autosaveDue.start(0ms);
        }
    });
}

void GameScreen::notePlay(std::span<const Event> events) {
    m_hasUnsavedPlay = m_hasUnrecordedPlay = !model().isWatching();
    if (model().isWatching()) {
        return;
    }
    if (std::ranges::contains(events, Event::Type::Won, &Event::type)) {
        recordWin();
    }
    if (std::ranges::contains(events, Event::Type::WaveStart, &Event::type)) {
        m_autosaveDue.start(0ms);
    } else if (!m_autosaveDue.isActive()) {
        m_autosaveDue.start(longestUnsavedPlay);
    }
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
    m_autosave.takeOver(path);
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
    autosave();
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
    auto* sheet = new SaveSheet(window(), name, thumbnailOf(snapshotOf(board())));
    connect(sheet, &SaveSheet::nameChosen, this, [this](const QString& chosen) {
        save(SaveFolder::Slot::New, chosen, [this] { openPauseMenu(); });
        // The game must not run on before the menu is back.
        finishWriting();
    });
    sheet->open();
}

void GameScreen::quickSave() {
    if (model().state().outcome == Outcome::Lost) {
        say(tr("A lost game would replace your quick save, so it was not saved."));
    } else {
        save(SaveFolder::Slot::Quick, tr("Quick save"));
    }
}

void GameScreen::quickLoad() {
    finishWriting();
    if (const QString path = m_saves.pathOf(SaveFolder::Slot::Quick); QFile::exists(path)) {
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

void GameScreen::record() {
    m_hasUnrecordedPlay = false;
    m_scribe.write(
        [folder = m_replays, timeline = model().timeline(), look = snapshotOf(board())] {
            recordIn(folder, timeline, thumbnailFileOf(look));
        },
        [this](const QString& failure) {
            if (!failure.isEmpty()) {
                m_hasUnrecordedPlay = true;
                Notice::tell(window(), tr("The replay was not saved"), failure);
            }
        });
}

void GameScreen::save(SaveFolder::Slot slot, const QString& name,
                      const std::function<void()>& then) {
    m_hasUnsavedPlay = false;
    m_scribe.write(
        [=, folder = m_saves, timeline = model().timeline(), look = snapshotOf(board())] {
            folder.save(slot, timeline, name, thumbnailFileOf(look));
        },
        [=, this](const QString& failure) {
            if (!failure.isEmpty()) {
                m_hasUnsavedPlay = true;
                Notice::tell(window(), tr("The game was not saved"), failure);
                return;
            }
            say(tr("Saved."));
            if (then) {
                then();
            }
        });
}

bool GameScreen::needsAutosave() {
    return m_hasUnsavedPlay && model().state().outcome == Outcome::Running;
}

void GameScreen::autosave() {
    // A save holds the moment that is shown, and a look back must not cost what came after it.
    if (!needsAutosave() || model().timeline().isWoundBack()) {
        return;
    }
    // At high speed, waves can come faster than the disk takes them.
    if (std::exchange(m_isAutosaving, true)) {
        m_autosaveDue.start(100ms);
        return;
    }
    m_hasUnsavedPlay = false;
    m_scribe.write(
        [this, name = tr("Autosave"), timeline = model().timeline(), look = snapshotOf(board())] {
            m_autosave.write(timeline, name, thumbnailFileOf(look));
        },
        [this](const QString& failure) {
            m_isAutosaving = false;
            if (!failure.isEmpty()) {
                m_hasUnsavedPlay = true;
                say(tr("The autosave failed. %1").arg(failure));
            }
        });
}

void GameScreen::whenSafeToLeave(const std::function<void()>& then) {
    finishWriting();
    try {
        const Timeline& timeline = model().timeline();
        const QByteArray thumbnail = needsAutosave() || m_hasUnrecordedPlay
                                         ? thumbnailFileOf(snapshotOf(board()))
                                         : QByteArray();
        if (needsAutosave()) {
            WaitNote(window()).await(
                [&] { m_autosave.write(timeline, tr("Autosave"), thumbnail); });
            m_hasUnsavedPlay = false;
        }
        if (m_hasUnrecordedPlay) {
            WaitNote(window()).await([&] { recordIn(m_replays, timeline, thumbnail); });
            m_hasUnrecordedPlay = false;
        }
        // There is nothing left to continue, and the replay holds all of it.
        if (model().state().outcome == Outcome::Won) {
            m_autosave.discard();
        }
    } catch (const FileError& error) {
        Notice::ask(window(), tr("The game was not saved"), error.text(),
                    tr("Leave it all the same"), [this, then] {
                        m_hasUnsavedPlay = m_hasUnrecordedPlay = false;
                        then();
                    });
        return;
    }
    then();
}

} // namespace ravelin
