#include "tests/monkey/Hands.h"

#include <QApplication>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace ravelin {
namespace {

void sendMouse(QTest::MouseAction action, QWindow* window, QPoint place, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers) {
    if (window != nullptr) {
        QTest::mouseEvent(action, window, button, modifiers, window->mapFromGlobal(place));
    }
}

} // namespace

QWindow* Hands::windowUnderPointer() const {
    const QWidget& active = m_desktop.activeWindow();
    const bool isBesidePopup =
        active.windowType() == Qt::Popup && !active.geometry().contains(m_pointer);
    return active.inherits("QFileDialog") ? nullptr
           : isBesidePopup                ? m_desktop.window().windowHandle()
                                          : active.windowHandle();
}

QWindow* Hands::windowForKey(Qt::Key key) const {
    const QWidget& active = m_desktop.activeWindow();
    return active.inherits("QFileDialog") && key != Qt::Key_Escape ? nullptr
                                                                   : active.windowHandle();
}

void Hands::move(QPoint place, Qt::KeyboardModifiers modifiers) {
    m_pointer = place;
    sendMouse(QTest::MouseMove, windowUnderPointer(), place, Qt::NoButton, modifiers);
}

void Hands::press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    release(button, modifiers);
    m_buttons |= button;
    sendMouse(QTest::MousePress, windowUnderPointer(), m_pointer, button, modifiers);
}

void Hands::release(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (m_buttons.testFlag(button)) {
        m_buttons.setFlag(button, false);
        // Qt Test must hear of it even behind a file dialog, or it keeps the button down.
        QWindow* under = windowUnderPointer();
        sendMouse(QTest::MouseRelease, under != nullptr ? under : m_desktop.window().windowHandle(),
                  m_pointer, button, modifiers);
    }
}

void Hands::click(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    move(place, modifiers);
    press(button, modifiers);
    release(button, modifiers);
}

void Hands::doubleClick(QPoint place) {
    move(place);
    release(Qt::LeftButton);
    // Qt Test sends both clicks to one window, and a popup may not outlive the first.
    if (&m_desktop.activeWindow() == &m_desktop.window()) {
        sendMouse(QTest::MouseDClick, windowUnderPointer(), place, Qt::LeftButton, {});
    }
}

void Hands::wheel(int eighthsOfDegree, Qt::KeyboardModifiers modifiers) {
    if (QWindow* window = windowUnderPointer()) {
        QWheelEvent event(window->mapFromGlobal(m_pointer), m_pointer, {}, {0, eighthsOfDegree},
                          m_buttons, modifiers, Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(window, &event);
    }
}

void Hands::askForTooltip() {
    MainWindow& window = m_desktop.window();
    if (QWidget* under = window.childAt(window.mapFromGlobal(m_pointer))) {
        QHelpEvent event(QEvent::ToolTip, under->mapFromGlobal(m_pointer), m_pointer);
        QApplication::sendEvent(under, &event);
    }
}

void Hands::drop(const QString& path) {
    MainWindow& window = m_desktop.window();
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent fall(window.rect().center(), Qt::CopyAction, &mime, Qt::LeftButton, {});
    if (&m_desktop.activeWindow() == &window && QApplication::sendEvent(&window, &enter) &&
        enter.isAccepted()) {
        QApplication::sendEvent(&window, &fall);
    }
}

void Hands::press(QKeyCombination keys, const QString& text) {
    if (QWindow* window = windowForKey(keys.key())) {
        // One event: keyPress sends the modifiers first, which a menu may not outlive.
        QTest::simulateEvent(window, true, keys.key(), keys.keyboardModifiers(), text, false);
    }
}

void Hands::release(QKeyCombination keys) {
    if (QWindow* window = windowForKey(keys.key())) {
        QTest::simulateEvent(window, false, keys.key(), keys.keyboardModifiers(), {}, false);
    }
}

void Hands::strike(QKeyCombination keys, const QString& text) {
    press(keys, text);
    release(keys);
}

} // namespace ravelin
