#include "app/window/Archivist.h"

#include "model/live/Titles.h"
#include "views/menus/Notice.h"
#include "views/theme/WaitNote.h"

namespace ravelin {
namespace {

using namespace std::chrono_literals;

/// For sieges and long waves.
constexpr auto longestUnsavedPlay = 30s;

bool goesOn(const Match& match) {
    return match.state().outcome == Outcome::Running;
}

} // namespace

Archivist::Archivist(PlayScreen& screen, const Profile& profile)
    : m_screen(screen),
      m_photographer(screen.board(), screen.loop()),
      m_saves(profile.saves()),
      m_replays(profile.replays()),
      m_autosave(profile.saves()) {
    connect(&screen.model(), &GameModel::happened, this, &Archivist::notePlay);
    m_autosaveDue.setSingleShot(true);
    connect(&m_autosaveDue, &QTimer::timeout, this, &Archivist::autosave);
    connect(&screen.loop(), &GameLoop::paceChanged, this, [this] {
        if (m_screen.loop().isPaused()) {
            m_autosaveDue.start(0ms);
        }
    });
}

void Archivist::notePlay(std::span<const Event> events) {
    m_hasUnsavedPlay = m_hasUnrecordedPlay = !m_screen.model().isWatching();
    if (!m_hasUnsavedPlay) {
        return;
    }
    if (std::ranges::contains(events, Event::Type::WaveStart, &Event::type)) {
        m_autosaveDue.start(0ms);
    } else if (!m_autosaveDue.isActive()) {
        m_autosaveDue.start(longestUnsavedPlay);
    }
}

bool Archivist::needsAutosave() const {
    return m_hasUnsavedPlay && goesOn(timeline().match());
}

std::function<void()> Archivist::autosaving() {
    return [this, name = tr("Autosave"), game = timeline(),
            picture = m_photographer.picture()]() mutable {
        // A save holds the moment that is shown, and a look back must not cost what came after it.
        if (goesOn(game.latest())) {
            game.seek(game.end());
        }
        m_autosave.write(game, name, thumbnailFileOf(picture));
    };
}

std::function<void()> Archivist::recording() const {
    return [folder = m_replays, game = timeline(), picture = m_photographer.picture()] {
        if (game.latest().state().wavesStarted > 0) {
            folder.record(game, titleOf(game.game().scenario->level()), thumbnailFileOf(picture));
        }
    };
}

void Archivist::save(SaveFolder::Slot slot, const QString& name,
                     const std::function<void()>& then) {
    m_hasUnsavedPlay = m_hasUnsavedPlay && timeline().isWoundBack();
    m_scribe.write(
        [=, folder = m_saves, game = timeline(), picture = m_photographer.picture()] {
            folder.save(slot, game, name, thumbnailFileOf(picture));
        },
        [=, this](const QString& failure) {
            if (!failure.isEmpty()) {
                m_hasUnsavedPlay = true;
                Notice::tell(m_screen.window(), tr("The game was not saved"), failure);
                return;
            }
            m_screen.say(tr("Saved."));
            if (then) {
                then();
            }
        });
}

void Archivist::autosave() {
    if (!needsAutosave()) {
        return;
    }
    // At high speed, waves can come faster than the disk takes them.
    if (std::exchange(m_isAutosaving, true)) {
        m_autosaveDue.start(100ms);
        return;
    }
    m_hasUnsavedPlay = false;
    m_scribe.write(autosaving(), [this](const QString& failure) {
        m_isAutosaving = false;
        if (!failure.isEmpty()) {
            m_hasUnsavedPlay = true;
            m_screen.say(tr("The autosave failed. %1").arg(failure));
        }
    });
}

void Archivist::record() {
    if (!std::exchange(m_hasUnrecordedPlay, false)) {
        return;
    }
    m_scribe.write(recording(), [this](const QString& failure) {
        if (!failure.isEmpty()) {
            m_hasUnrecordedPlay = true;
            Notice::tell(m_screen.window(), tr("The replay was not saved"), failure);
        }
    });
}

void Archivist::whenSafeToLeave(const std::function<void()>& then) {
    finishWriting();
    try {
        if (needsAutosave()) {
            WaitNote(m_screen.window()).await(autosaving());
            m_hasUnsavedPlay = false;
        }
        if (m_hasUnrecordedPlay) {
            WaitNote(m_screen.window()).await(recording());
            m_hasUnrecordedPlay = false;
        }
        // There is nothing left to continue, and the replay holds all of it.
        if (timeline().state().outcome == Outcome::Won) {
            m_autosave.discard();
        }
    } catch (const FileError& error) {
        Notice::ask(m_screen.window(), tr("The game was not saved"), error.text(),
                    tr("Leave it all the same"), [this, then] {
                        m_hasUnsavedPlay = m_hasUnrecordedPlay = false;
                        then();
                    });
        return;
    }
    then();
}

} // namespace ravelin
