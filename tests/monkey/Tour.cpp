#include "tests/monkey/Tour.h"

#include "tests/fixtures/Markup.h"
#include "tests/fixtures/Shown.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTest>

namespace ravelin {

Tour::Tour(Desktop& desktop, std::int64_t seed)
    : m_desktop(desktop),
      m_hands(desktop),
      m_random(seed),
      m_monkey(desktop, m_hands, static_cast<std::int64_t>(m_random.next())) {
    for (const Screen& screen : m_screens) {
        m_counts[screen.name] = 0;
    }
}

void Tour::run(int events) {
    constexpr int longestVisit = 400;
    const int share = std::max(events / static_cast<int>(m_screens.size()), 1);
    for (std::size_t visit = 0; events > 0; ++visit) {
        const Screen& screen = m_screens[visit % m_screens.size()];
        const int length =
            std::min({events, share, m_random.between(longestVisit / 4, longestVisit)});
        qCDebug(trail) << "visit" << visit << "to" << screen.name;
        goTo(screen);
        letLoose(length);
        goHome();
        events -= length;
    }
    for (const auto& [name, count] : m_counts) {
        if (count == 0) {
            fail("missed the screen " + name);
        }
    }
}

void Tour::goTo(const Screen& screen) {
    constexpr int patienceMillis = 120'000;
    m_desktop.playpen().restock();
    // Signs are in English.
    m_desktop.window().settings().change([](Preferences& to) { to.language = "en"; });
    for (const Screen::Step& step : screen.way) {
        m_desktop.settle();
        step(m_desktop, m_hands);
    }
    const auto hasArrived = [&] {
        m_desktop.settle();
        return m_desktop.signs().contains(screen.signs);
    };
    if (!QTest::qWaitFor(hasArrived, patienceMillis)) {
        fail("did not get to the screen " + screen.name);
    }
    m_desktop.paint();
    inspect();
}

void Tour::letLoose(int events) {
    for (int event = 0; event < events; ++event) {
        const QSet<QString> signs = m_desktop.signs();
        for (const Screen& screen : m_screens) {
            m_counts[screen.name] += signs.contains(screen.signs) ? 1 : 0;
        }
        m_monkey.act();
        if (!m_desktop.window().isVisible()) {
            m_desktop.restart();
        }
    }
    m_desktop.settle();
    inspect();
}

void Tour::inspect() const {
    if (const QStringList faults = fixtures::markupFaultsIn(m_desktop.window());
        !faults.isEmpty()) {
        fail("markup takes effect in " + faults.join(u'\n'));
    }
    GameScreen* game = m_desktop.window().playScreen();
    if (game != nullptr && &m_desktop.front() == &m_desktop.window() && game->model().canRun() &&
        !game->loop().isPaused() && !game->loop().isTicking()) {
        fail("the game stands still with no menu over it");
    }
}

void Tour::stepTowardHome() {
    for (const char* name : {"discard", "home"}) {
        if (const auto* button = shown<QAbstractButton>(m_desktop.front(), name)) {
            m_hands.click(button->mapToGlobal(button->rect().center()));
            return;
        }
    }
    m_hands.strike(Qt::Key_Escape);
    if (m_desktop.window().designer() != nullptr) {
        m_hands.strike(QKeySequence(QKeySequence::Close)[0]);
    }
}

void Tour::goHome() {
    constexpr int mostSteps = 25;
    for (int step = 0; step < mostSteps; ++step) {
        if (!m_desktop.window().isVisible()) {
            m_desktop.restart();
        }
        if (m_desktop.signs().contains("MainMenu")) {
            return;
        }
        stepTowardHome();
        m_desktop.settle();
    }
    fail("there is no way back to the main menu");
}

void Tour::fail(const QString& fault) const {
    QString report;
    QDebug(&report).noquote() << fault << "\nin front:" << &m_desktop.front()
                              << m_desktop.front().accessibleName()
                              << "\nwith the focus:" << QApplication::focusWidget();
    throw std::runtime_error(report.toStdString());
}

} // namespace ravelin
