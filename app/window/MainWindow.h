// The game's window. It shows one screen at a time, and decides what follows what.
#pragma once

#include "model/exchange/Opening.h"
#include "model/storage/SaveFolder.h"
#include "views/play/PlayScreen.h"

#include <QPointer>
#include <QWidget>

namespace ravelin {

class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `profile` is the folder for everything that the player stores.
    explicit MainWindow(const QString& profile);

    void showMenu();

    /// Plays a level or resumes a save. If it cannot, it says why and what was showing goes on.
    /// Returns the reason, or nothing.
    QString open(const QString& source, const LevelOptions& options = {});

    /// Null outside a game.
    PlayScreen* playScreen() const { return m_play; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void childEvent(QChildEvent* event) override;

private:
    void setScreen(QWidget* screen);
    void start(std::shared_ptr<const Scenario> scenario);
    void resume(Match match);
    void play(PlayScreen* screen);
    void holdForSheets();

    void openPauseMenu();
    void openResult();
    void openSaveSheet();
    void openLoadSheet();
    void chooseFile();
    void continueNewest();
    void quickLoad();
    void restart();

    /// Returns why it failed, or nothing.
    QString save(SaveFolder::Slot slot, const QString& name);
    void saveAndTell(SaveFolder::Slot slot, const QString& name);
    /// Keeps unsaved play in the autosave, and then goes on. If it cannot, the player decides.
    void leaveGame(const std::function<void()>& then);

    SaveFolder m_saves;
    Difficulty m_difficulty = Difficulty::Normal;
    QPointer<QWidget> m_screen;
    QPointer<PlayScreen> m_play;
    bool m_hasUnsavedPlay = false;
};

} // namespace ravelin
