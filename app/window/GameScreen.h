// A game as the player's own: the play screen with its pause menu, hints, saves and result.
#pragma once

#include "app/window/Scribe.h"
#include "model/live/Campaign.h"
#include "model/live/Profile.h"
#include "model/storage/Autosave.h"
#include "views/audio/Sound.h"
#include "views/menus/ResultScreen.h"
#include "views/play/Coach.h"

namespace ravelin {

class GameScreen : public PlayScreen {
    Q_OBJECT
public:
    GameScreen(Timeline timeline, Opening opening, const Profile& profile, Settings& settings);

    /// Makes a win offer the next level.
    void offerNextLevel() { m_stakes.hasNextLevel = true; }
    /// Makes a win count as one of that shipped level.
    void playFor(const ShippedLevel& level);
    void addCoach(Lessons::Course course);
    void openPauseMenu();
    /// For a match that comes from the save at that path.
    void resumeFrom(const QString& path);

    /// Keeps unsaved play in an autosave and a replay, and then goes on. If it cannot, the player
    /// decides.
    void whenSafeToLeave(const std::function<void()>& then);

    /// Keeps unsaved play in the autosave, in the background.
    void autosave();
    /// Waits for what is being written.
    void finishWriting() { m_scribe.finish(); }

signals:
    void saveChosen(const QString& path);
    void loadChosen();
    void restartChosen();
    void nextLevelChosen();
    void settingsChosen();
    void campaignChosen();
    void mainMenuChosen();
    void cued(ravelin::Cue cue);

private:
    void notePlay(std::span<const Event> events);
    bool needsAutosave();
    void recordWin();
    void openResult();
    void openSaveSheet();
    void quickSave();
    void quickLoad();
    void goBack();
    /// These two write in the background, and tell the player if they fail.
    void record();
    void save(SaveFolder::Slot slot, const QString& name, const std::function<void()>& then = {});

    Settings& m_settings;
    ProgressFile m_progress;
    SaveFolder m_saves;
    SaveFolder m_replays;
    Autosave m_autosave;
    QTimer m_autosaveDue;
    bool m_isAutosaving = false;
    bool m_hasUnsavedPlay = false;
    bool m_hasUnrecordedPlay = false;
    /// Empty unless it is a shipped level.
    QString m_levelId;
    ResultScreen::Stakes m_stakes;
    /// Last, so that its work is over before the others go.
    Scribe m_scribe;
};

} // namespace ravelin
