// A game as the player's own: the play screen with its pause menu, hints, saves and result.
#pragma once

#include "app/window/Archivist.h"
#include "model/live/Campaign.h"
#include "model/live/Profile.h"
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

    Archivist& archivist() { return m_archivist; }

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
    void recordWin();
    void openResult();
    void openSaveSheet();
    void quickSave();
    void quickLoad();
    void goBack();

    Settings& m_settings;
    ProgressFile m_progress;
    Archivist m_archivist;
    /// Empty unless it is a shipped level.
    QString m_levelId;
    ResultScreen::Stakes m_stakes;
};

} // namespace ravelin
