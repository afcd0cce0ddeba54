// Works the mouse and the keyboard. Each event goes to the window that would get it.
#pragma once

#include "tests/monkey/Desktop.h"

namespace ravelin {

/// Places are on the screen. A file dialog gets nothing but Esc, so that no random click or key
/// can choose a path.
class Hands {
public:
    explicit Hands(Desktop& desktop) : m_desktop(desktop) {}

    void move(QPoint place, Qt::KeyboardModifiers modifiers = {});
    void press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint place, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint place);
    void wheel(int eighthsOfDegree, Qt::KeyboardModifiers modifiers);
    /// As when the pointer rests.
    void askForTooltip();
    void drop(const QString& path);

    void press(QKeyCombination keys, const QString& text = {});
    void release(QKeyCombination keys);
    void strike(QKeyCombination keys, const QString& text = {});

private:
    /// Null while a file dialog is up.
    QWindow* windowUnderPointer() const;
    QWindow* windowForKey(Qt::Key key) const;

    Desktop& m_desktop;
    QPoint m_pointer;
    Qt::MouseButtons m_buttons;
};

} // namespace ravelin
