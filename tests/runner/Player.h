// Works the real window with mouse and key events, as a person would.
#pragma once

#include "app/window/MainWindow.h"
#include "tests/fixtures/Shown.h"
#include "tests/runner/Suite.h"
#include "views/menus/Sheet.h"
#include "views/play/PlayScreen.h"

namespace ravelin {

class Player {
public:
    /// With a new profile, in which the hints are off.
    Player();

    /// Opens a level or a save, skips its reveal, and pauses so that only the test moves time on.
    void open(const QString& source, const LevelOptions& options = {});
    void skipOpening();

    PlayScreen& screen() const { return *window.playScreen(); }
    const Game& game() const { return screen().model().game(); }
    const State& state() const { return game().state; }

    /// Events go to the window, so whatever is on top or has the focus gets them.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QWidget* widget, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) { click(shown(window, name)); }
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void point(QWidget* widget);
    void point(Cell cell);
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
    void wheel(Cell cell, int notches, Qt::MouseButtons buttons = {});
    /// Goes to another window and comes back, so that a key which is down is never seen to rise.
    void switchAwayAndBack();

    /// Waits until nothing is being written, and no sheet or menu is sliding.
    void settle();
    /// Waits until the result screen has slid in.
    void waitForResult();
    void run(int ticks);
    QString text(const QString& labelName) const;
    BoardView& board() const { return *shown<BoardView>(window); }
    QPoint positionOf(Cell cell) const;

    Scratch profile;
    MainWindow window;
};

} // namespace ravelin
