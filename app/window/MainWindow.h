// The one window. It shows a menu, a game or the designer, and decides what follows what.
#pragma once

#include "app/window/Conductor.h"
#include "app/window/GameScreen.h"
#include "app/window/Lobby.h"
#include "model/exchange/Opening.h"
#include "views/designer/DesignerScreen.h"

#include <QPointer>

namespace ravelin {

class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `profile` is the folder for everything that the player stores.
    explicit MainWindow(const QString& profile);
    ~MainWindow() override;

    void showMenu() { m_lobby.showMenu(); }
    void showCampaign() { m_lobby.showCampaign(); }

    /// Plays a level or a folder of them, resumes a save, or shows a replay. Waves or a rule set
    /// alone are played on the first shipped level. If it cannot, it says why and what was showing
    /// goes on. Returns the reason, or nothing, as `edit` does.
    QString open(const QString& source, const LevelOptions& options = {});
    /// Opens the designer, on an empty map if there is no source.
    QString edit(const QString& source = {}, const LevelOptions& options = {});

    /// Offers the unsaved edits of a designer that did not close, if there are any.
    void offerRecovery();

    /// For an end that cannot wait for answers. The designer keeps a copy of its edits anyway.
    void keepUnsaved();

    Settings& settings() { return m_settings; }
    Sound& sound() { return m_conductor.sound(); }

    /// Null when something else shows.
    GameScreen* playScreen() const { return qobject_cast<GameScreen*>(m_screen); }
    DesignerScreen* designer() const { return qobject_cast<DesignerScreen*>(m_screen); }

signals:
    void firstPainted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void childEvent(QChildEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setScreen(QWidget* screen);
    void setTitle(const QString& subject, bool isModified = false);
    void whenSafeToLeave(const std::function<void()>& then);
    void holdForSheets();

    /// Throws a FileError.
    void playSeries(Series series);
    void playLevel(const Level& level, Difficulty difficulty);
    void start(const std::shared_ptr<const Scenario>& scenario, const Series& rest);
    /// Falls back on its backup, and says so. Throws a FileError.
    Timeline load(const QString& path, const LevelOptions& options);
    void resume(const QString& path, const LevelOptions& options = {});
    GameScreen* play(Timeline timeline, PlayScreen::Opening opening, const Series& rest);
    void showDesigner();

    void continueNewest();

    void takeSettings(const Preferences& before);
    void fitToSettings();

    Profile m_profile;
    Settings m_settings;
    Conductor m_conductor;
    Lobby m_lobby;
    bool m_hasPainted = false;
    QPointer<QWidget> m_screen;
};

} // namespace ravelin
