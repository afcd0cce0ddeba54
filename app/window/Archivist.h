// Keeps the play on one screen: its autosave, the player's own saves, and its replay.
#pragma once

#include "app/window/Photographer.h"
#include "app/window/Scribe.h"
#include "model/live/Profile.h"
#include "model/storage/Autosave.h"
#include "views/play/PlayScreen.h"

namespace ravelin {

class Archivist : public QObject {
    Q_OBJECT
public:
    Archivist(PlayScreen& screen, const Profile& profile);

    /// For a match that comes from the save at that path.
    void resumeFrom(const QString& path) { m_autosave.takeOver(path); }

    QImage thumbnail() const { return thumbnailOf(m_photographer.picture()); }
    QString quickSavePath() const { return m_saves.pathOf(SaveFolder::Slot::Quick); }

    /// These three write in the background, and tell the player if they fail.
    void save(SaveFolder::Slot slot, const QString& name, const std::function<void()>& then = {});
    void autosave();
    void record();
    /// Waits for what is being written.
    void finishWriting() { m_scribe.finish(); }

    /// Keeps unsaved play in an autosave and a replay, and then goes on. If it cannot, the player
    /// decides.
    void whenSafeToLeave(const std::function<void()>& then);

private:
    void notePlay(std::span<const Event> events);
    const Timeline& timeline() const { return m_screen.model().timeline(); }
    bool needsAutosave() const;
    /// The writing of the game as it stands now, to be done on any thread.
    std::function<void()> autosaving();
    std::function<void()> recording() const;

    PlayScreen& m_screen;
    Photographer m_photographer;
    SaveFolder m_saves;
    SaveFolder m_replays;
    Autosave m_autosave;
    QTimer m_autosaveDue;
    bool m_isAutosaving = false;
    bool m_hasUnsavedPlay = false;
    bool m_hasUnrecordedPlay = false;
    /// Last, so that its work is over before the others go.
    Scribe m_scribe;
};

} // namespace ravelin
