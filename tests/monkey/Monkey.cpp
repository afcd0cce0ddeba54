#include "tests/monkey/Monkey.h"

#include "tests/fixtures/Markup.h"
#include "tests/fixtures/Shown.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <ranges>

namespace ravelin {
namespace {

using namespace std::chrono_literals;

constexpr std::array specialKeys{Qt::Key_Escape,    Qt::Key_Tab,    Qt::Key_Tab,   Qt::Key_Backtab,
                                 Qt::Key_Return,    Qt::Key_Return, Qt::Key_Space, Qt::Key_Left,
                                 Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Delete,
                                 Qt::Key_Backspace, Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageUp,
                                 Qt::Key_PageDown,  Qt::Key_F1,     Qt::Key_F2,    Qt::Key_F5,
                                 Qt::Key_F9,        Qt::Key_Alt};
constexpr QStringView plainKeys = u"abcdefghijklmnopqrstuvwxyzssuu0123456789+-[],.";

QKeyCombination keyOf(QChar character) {
    return static_cast<Qt::Key>(character.toUpper().unicode());
}

/// A label, or what only holds other widgets.
bool isDecoration(const QWidget& widget) {
    return widget.inherits("QLabel") || widget.metaObject() == &QFrame::staticMetaObject ||
           (widget.metaObject() == &QWidget::staticMetaObject && widget.layout() != nullptr);
}

} // namespace

Q_LOGGING_CATEGORY(trail, "monkey", QtInfoMsg)

Monkey::Monkey(Desktop& desktop, Hands& hands, std::int64_t seed)
    : m_desktop(desktop), m_hands(hands), m_random(seed) {
    actIfBlocked();
}

// A drop-down menu or a message box runs an event loop of its own inside the click that opened it.
void Monkey::actIfBlocked() {
    QTimer::singleShot(1ms, this, &Monkey::actIfBlocked);
    if (const int level = QThread::currentThread()->loopLevel(); level > m_loopLevel) {
        const QScopedValueRollback acting(m_loopLevel, level);
        // No more than a click or a key: after the one that ends it, the loop must get to return.
        (this->*(chance(50) ? &Monkey::click : &Monkey::strikeKey))();
    }
}

void Monkey::act() {
    struct Habit {
        int weight;
        const char* name;
        void (Monkey::*perform)();
    };
    static constexpr std::array habits{
        Habit{340, "click", &Monkey::click},       Habit{40, "double click", &Monkey::doubleClick},
        Habit{130, "drag", &Monkey::drag},         Habit{60, "wheel", &Monkey::wheel},
        Habit{30, "hover", &Monkey::hover},        Habit{280, "key", &Monkey::strikeKey},
        Habit{20, "held key", &Monkey::holdKey},   Habit{50, "shortcut", &Monkey::useShortcut},
        Habit{35, "typing", &Monkey::type},        Habit{5, "resize", &Monkey::resize},
        Habit{2, "close", &Monkey::close},         Habit{4, "drop", &Monkey::dropFile},
        Habit{4, "switch", &Monkey::switchWindows}};
    constexpr int total =
        std::ranges::fold_left(habits | std::views::transform(&Habit::weight), 0, std::plus());
    int draw = m_random.between(0, total - 1);
    const Habit& habit =
        *std::ranges::find_if(habits, [&](const Habit& each) { return (draw -= each.weight) < 0; });
    qCDebug(trail) << habit.name << "on" << &m_desktop.front();
    if (m_desktop.activeWindow().inherits("QFileDialog")) {
        answerFileDialog();
    } else {
        (this->*habit.perform)();
    }
    letTimePass();
}

void Monkey::letTimePass() {
    // Sheets ignore presses while they slide, so most pauses outlast that.
    m_desktop.pass(chance(85) ? 500ms : 60ms);
    auto* screen = shown<PlayScreen>(m_desktop.window());
    if (screen != nullptr && screen->loop().isTicking()) {
        int ticks = chance(3) ? 600 : 0;
        screen->model().run([&] { return ticks-- > 0; });
        screen->loop().advance(100ms);
    }
    if (chance(2)) {
        m_desktop.paint();
    }
}

QPoint Monkey::anyPlace() {
    const QWidget* target = shown<BoardView>(m_desktop.front());
    if (chance(5)) {
        target = &m_desktop.window();
    } else if (target == nullptr || chance(55)) {
        QWidgetList targets = m_desktop.widgets();
        targets.removeIf([](const QWidget* widget) { return isDecoration(*widget); });
        target = targets.isEmpty() ? &m_desktop.front() : m_random.pick(targets);
    }
    const QPoint place{m_random.between(0, std::max(target->width() - 1, 0)),
                       m_random.between(0, std::max(target->height() - 1, 0))};
    qCDebug(trail) << "  at" << target << place;
    return target->mapToGlobal(place);
}

Qt::MouseButton Monkey::anyButton() {
    return chance(82) ? Qt::LeftButton : chance(70) ? Qt::RightButton : Qt::MiddleButton;
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    return chance(85) ? Qt::NoModifier : m_random.pick(modifiers);
}

QString Monkey::anyFile() {
    return m_desktop.playpen().path(m_random.pick(m_desktop.playpen().names()));
}

void Monkey::click() {
    const QPoint place = anyPlace();
    const Qt::MouseButton button = anyButton();
    m_hands.click(place, button, anyModifiers());
}

void Monkey::doubleClick() {
    m_hands.doubleClick(anyPlace());
}

void Monkey::drag() {
    constexpr int stride = 120;
    const Qt::MouseButton button = anyButton();
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QPoint place = anyPlace();
    m_hands.move(place);
    m_hands.press(button, modifiers);
    for (int step = m_random.between(1, 3); step > 0; --step) {
        place += {m_random.between(-stride, stride), m_random.between(-stride, stride)};
        m_hands.move(place, modifiers);
        if (chance(12)) {
            act();
        }
    }
    m_hands.release(button, modifiers);
}

void Monkey::wheel() {
    m_hands.move(anyPlace());
    const int turn = m_random.between(-6, 6) * QWheelEvent::DefaultDeltasPerStep / 2;
    m_hands.wheel(turn, anyModifiers());
}

void Monkey::hover() {
    m_hands.move(anyPlace());
    m_hands.askForTooltip();
}

void Monkey::strikeKey() {
    const QChar character = m_random.pick(std::span(plainKeys));
    const bool isSpecial = chance(50);
    const Qt::Key key = isSpecial ? m_random.pick(specialKeys) : keyOf(character).key();
    const QKeyCombination keys(anyModifiers(), key);
    qCDebug(trail) << "  keys" << QKeySequence(keys).toString();
    m_hands.strike(keys, isSpecial ? QString() : character);
}

void Monkey::holdKey() {
    const Qt::Key key = chance(60) ? Qt::Key_Space : m_random.pick(specialKeys);
    m_hands.press(key);
    act();
    m_hands.release(key);
}

void Monkey::useShortcut() {
    QList<QKeySequence> shortcuts{QKeySequence::Undo, QKeySequence::SelectAll};
    for (const QAction* action : m_desktop.window().findChildren<QAction*>()) {
        shortcuts << action->shortcuts();
    }
    shortcuts.removeAll(QKeySequence());
    const QKeySequence keys = m_random.pick(shortcuts);
    qCDebug(trail) << "  keys" << keys.toString();
    m_hands.strike(keys[0]);
}

void Monkey::type() {
    const QStringList words{"0", "7", "-1", "1.5", "99", "1e9", "../a", "é☃ 語", fixtures::markup};
    for (const QChar character : m_random.pick(words)) {
        m_hands.strike(keyOf(character), character);
    }
}

void Monkey::resize() {
    const QSize least = Settings::leastWindow;
    m_desktop.window().resize(
        chance(50) ? least : least + QSize{m_random.between(0, 400), m_random.between(0, 220)});
}

void Monkey::close() {
    if (&m_desktop.activeWindow() == &m_desktop.window()) {
        m_desktop.window().close();
    }
}

void Monkey::dropFile() {
    m_hands.drop(anyFile());
}

void Monkey::switchWindows() {
    QWidget other;
    other.show();
    other.activateWindow();
    QApplication::processEvents();
}

void Monkey::answerFileDialog() {
    if (chance(30)) {
        m_hands.strike(Qt::Key_Escape);
        return;
    }
    auto* name = m_desktop.activeWindow().findChild<QLineEdit*>("fileNameEdit");
    name->setText(chance(60) ? anyFile() : m_desktop.playpen().path("new"));
    QTest::keyPress(name, Qt::Key_Return);
}

} // namespace ravelin
