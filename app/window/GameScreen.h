// A game as the player's own: the play screen with its pause menu, saves and result.
#pragma once

#include "model/live/Profile.h"
#include "views/play/PlayScreen.h"

namespace ravelin {

class GameScreen : public PlayScreen {
    Q_OBJECT
public:
    GameScreen(Timeline timeline, Opening opening, const Profile& profile);

    /// Makes a win offer the next level.
    void offerNextLevel() { m_hasNextLevel = true; }
    /// For a match that comes from a save.
    void greetOnResuming();

    /// Keeps unsaved play in an autosave and a replay, and then goes on. If it cannot, the player
    /// decides.
    void whenSafeToLeave(const std::function<void()>& then);

signals:
    void saveChosen(const QString& path);
    void loadChosen();
    void restartChosen();
    void nextLevelChosen();
    void mainMenuChosen();

private:
    void openPauseMenu();
    void openResult();
    void openSaveSheet();
    void quickSave();
    void quickLoad();
    void goBack();
    QByteArray thumbnail();
    /// These two throw a FileError.
    void record();
    void save(SaveFolder::Slot slot, const QString& name);
    bool saveAndTell(SaveFolder::Slot slot, const QString& name);

    SaveFolder m_saves;
    SaveFolder m_replays;
    bool m_hasUnsavedPlay = false;
    bool m_hasUnrecordedPlay = false;
    bool m_hasNextLevel = false;
};

} // namespace ravelin
