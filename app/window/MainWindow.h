// The one window. It shows the menu, a game or the designer, and decides what follows what.
#pragma once

#include "app/window/GameScreen.h"
#include "model/exchange/Opening.h"
#include "views/designer/DesignerScreen.h"
#include "views/menus/SaveSheets.h"

#include <QPointer>

namespace ravelin {

class MainWindow : public QWidget {
    Q_OBJECT
public:
    /// `profile` is the folder for everything that the player stores.
    explicit MainWindow(const QString& profile);

    void showMenu();

    /// Plays a level or a folder of them, resumes a save, or shows a replay. Waves or a rule set
    /// alone are played on the first shipped level. If it cannot, it says why and what was showing
    /// goes on. Returns the reason, or nothing, as `edit` does.
    QString open(const QString& source, const LevelOptions& options = {});
    /// Opens the designer, on an empty map if there is no source.
    QString edit(const QString& source = {}, const LevelOptions& options = {});

    /// Offers the unsaved edits of a designer that did not close, if there are any.
    void offerRecovery();

    /// Null when something else shows.
    GameScreen* playScreen() const { return qobject_cast<GameScreen*>(m_screen); }
    DesignerScreen* designer() const { return qobject_cast<DesignerScreen*>(m_screen); }

protected:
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
    void start(const std::shared_ptr<const Scenario>& scenario, const Series& rest);
    void resume(Timeline timeline);
    GameScreen* play(Timeline timeline, PlayScreen::Opening opening, const Series& rest);
    void showDesigner();

    void openList(const SaveFolder& folder, LoadSheet::Purpose purpose);
    void chooseRandomLevel();
    void continueNewest();

    Profile m_profile;
    Difficulty m_difficulty = Difficulty::Normal;
    QPointer<QWidget> m_screen;
};

} // namespace ravelin
