// The running program, as someone at the screen meets it.
#pragma once

#include "app/window/MainWindow.h"
#include "tests/monkey/Playpen.h"

#include <QAnimationDriver>

namespace ravelin {

/// It stands in for the window manager and the display: animations move and windows are painted
/// only when it says so.
class Desktop : public QAnimationDriver {
public:
    explicit Desktop(Playpen& playpen);

    Playpen& playpen() const { return m_playpen; }
    MainWindow& window() const { return *m_window; }
    /// Ends the program without a question, and starts it on the same profile.
    void restart();

    /// The popup, dialog or main window that takes the keyboard.
    QWidget& activeWindow() const;
    /// What takes input within that: a sheet, or else all of it.
    QWidget& front() const;
    /// What is visible of the front, and the front itself.
    QWidgetList widgets() const;
    /// The class, object and accessible names of those, and the kind of game if one is in front.
    QSet<QString> signs() const;

    /// Handles what is pending, and moves the animations on. It does not wait.
    void pass(std::chrono::milliseconds time);
    /// Until nothing slides.
    void settle();
    void paint();

protected:
    qint64 elapsed() const override { return m_animated.count(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Playpen& m_playpen;
    std::chrono::milliseconds m_animated{};
    bool m_isPainting = false;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ravelin
