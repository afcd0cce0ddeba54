#include "tests/runner/Player.h"

#include "views/menus/MenuScreen.h"
#include "views/menus/ResultScreen.h"

#include <QApplication>
#include <QLabel>
#include <QWindow>

namespace ravelin {

Player::Player() : window(profile.path()) {
    window.settings().change([](Preferences& preferences) { preferences.hasHints = false; });
    window.resize(1366, 700);
    window.showMenu();
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Player::open(const QString& source, const LevelOptions& options) {
    QCOMPARE(window.open(source, options), QString());
    skipOpening();
}

void Player::skipOpening() {
    screen().loop().setPaused(true);
    settle();
    for (int frame = 0; frame < 12; ++frame) {
        screen().loop().advance(std::chrono::milliseconds(100));
    }
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Player::type(const QString& text) {
    for (const QChar character : text) {
        QTest::keyClick(window.windowHandle(), character.toLatin1());
    }
}

void Player::click(QWidget* widget, Qt::KeyboardModifiers modifiers) {
    QVERIFY(widget != nullptr);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), widget->rect().center()));
    settle();
}

QPoint Player::positionOf(Cell cell) const {
    return board().mapTo(&window, board().boxOf(cell).center());
}

void Player::click(Cell cell, Qt::MouseButton button) {
    point(cell);
    QTest::mouseClick(window.windowHandle(), button, {}, positionOf(cell));
    settle();
}

void Player::point(QWidget* widget) {
    QTest::mouseMove(window.windowHandle(), widget->mapTo(&window, widget->rect().center()));
}

void Player::point(Cell cell) {
    QTest::mouseMove(window.windowHandle(), positionOf(cell));
}

void Player::drag(Cell from, Cell to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const QPoint end = positionOf(to);
    point(from);
    QTest::mousePress(window.windowHandle(), button, modifiers, positionOf(from));
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, end);
    QTest::mouseRelease(window.windowHandle(), button, modifiers, end);
    settle();
}

void Player::wheel(Cell cell, int notches, Qt::MouseButtons buttons) {
    const QPoint at = board().boxOf(cell).center();
    QWheelEvent event(at, board().mapToGlobal(at), {}, {0, 120 * notches}, buttons, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(board().viewport(), &event);
}

void Player::switchAwayAndBack() {
    QWidget other;
    other.show();
    other.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&other));
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Player::settle() {
    if (GameScreen* open = window.playScreen()) {
        open->archivist().finishWriting();
    }
    QVERIFY(QTest::qWaitFor([&] {
        return std::ranges::none_of(window.findChildren<Sheet*>(), &Sheet::isSliding) &&
               std::ranges::none_of(window.findChildren<MenuScreen*>(), &MenuScreen::isSliding);
    }));
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

void Player::waitForResult() {
    QTRY_VERIFY(shown<ResultScreen>(window) != nullptr);
    settle();
}

void Player::run(int ticks) {
    screen().model().run([&] { return ticks-- > 0; });
    settle();
}

QString Player::text(const QString& labelName) const {
    const QLabel* label = shown<QLabel>(window, labelName);
    return label != nullptr ? label->text() : QString();
}

} // namespace ravelin
