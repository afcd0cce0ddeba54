// Takes the monkey from screen to screen, lets it loose on each, and checks what it leaves behind.
#pragma once

#include "tests/monkey/Monkey.h"
#include "tests/monkey/Screens.h"

namespace ravelin {

class Tour {
public:
    Tour(Desktop& desktop, std::int64_t seed);

    /// Throws a std::runtime_error at the first fault.
    void run(int events);
    /// How many events each screen has had, by its name.
    const std::map<QString, int>& counts() const { return m_counts; }

private:
    void goTo(const Screen& screen);
    void letLoose(int events);
    /// By the mouse and the keyboard alone.
    void goHome();
    void stepTowardHome();
    void inspect() const;
    [[noreturn]] void fail(const QString& fault) const;

    Desktop& m_desktop;
    Hands m_hands;
    Random m_random;
    Monkey m_monkey;
    std::vector<Screen> m_screens = everyScreen();
    std::map<QString, int> m_counts;
};

} // namespace ravelin
