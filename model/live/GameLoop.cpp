#include "model/live/GameLoop.h"

#include "model/game/Waves.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace ravelin {

using namespace std::chrono_literals;

namespace {

constexpr std::int64_t oneTick = std::nano::den;
/// After a stall the game goes on from where it was, and does not rush to catch up.
constexpr std::chrono::nanoseconds longestFrame = 100ms;
/// On a machine that cannot keep up, the game runs slower and the window stays responsive.
constexpr std::chrono::nanoseconds longestTickBudget = 12ms;
/// A sixtieth of a second, less some time for input, and for a tick that takes a snapshot.
constexpr std::chrono::nanoseconds roomInFrame = 13ms;
/// Water and weather drift slowly enough for this, when they are all that moves.
constexpr std::chrono::nanoseconds dozingPeriod = 50ms;
constexpr std::chrono::nanoseconds timeToDoze = 10s;

} // namespace

GameLoop::GameLoop(GameModel& model, QObject* parent) : QObject(parent), m_model(model) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameLoop::onTimeout);
    connect(&m_model, &GameModel::changed, this, &GameLoop::schedule);
    connect(this, &GameLoop::paceChanged, this, &GameLoop::requestFrame);
    m_clock.start();
    requestFrame();
}

void GameLoop::setSpeed(int speed) {
    m_speed = speed;
    emit paceChanged();
}

void GameLoop::stepSpeed(int steps) {
    const auto place = std::ranges::lower_bound(speeds, m_speed) - speeds.begin() + steps;
    setSpeed(speeds[std::clamp<std::ptrdiff_t>(place, 0, speeds.size() - 1)]);
}

void GameLoop::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    emit paceChanged();
}

void GameLoop::setHeld(bool isHeld) {
    m_isHeld = isHeld;
    emit paceChanged();
}

bool GameLoop::isTicking() const {
    return !m_isPaused && !m_isHeld && m_model.canRun() && !m_model.isSeeking();
}

void GameLoop::requestFrame() {
    if (std::exchange(m_leftAloneFor, {}) >= timeToDoze) {
        m_timer.stop();
    }
    schedule();
}

void GameLoop::schedule() {
    if (m_timer.isActive()) {
        return;
    }
    if (!m_isInFrame) {
        m_lastFrame = m_deadline = now();
    }
    arm();
}

void GameLoop::setFrameRate(double framesEachSecond) {
    m_framePeriod =
        std::chrono::nanoseconds(qRound64(1e9 / std::clamp(framesEachSecond, 30., 240.)));
}

std::chrono::nanoseconds GameLoop::framePeriod() const {
    return m_leftAloneFor >= timeToDoze ? dozingPeriod : m_framePeriod;
}

/// What drawing leaves of a frame. Where that is little or nothing, ticks still get a fair share.
std::chrono::nanoseconds GameLoop::tickBudget() const {
    return std::min(std::max(roomInFrame - m_drawingTime, m_drawingTime / 3), longestTickBudget);
}

double GameLoop::blend() const {
    return static_cast<double>(m_owed) / oneTick;
}

void GameLoop::advance(std::chrono::nanoseconds elapsed) {
    elapsed = std::min(elapsed, longestFrame);
    if (isTicking()) {
        m_owed += elapsed.count() * ticksPerSecond * m_speed;
        const QDeadlineTimer budget(tickBudget(), Qt::PreciseTimer);
        m_model.run([&] {
            m_owed -= oneTick;
            return m_owed >= 0 && !budget.hasExpired();
        });
        m_owed = (m_owed + oneTick) % oneTick;
        m_leftAloneFor = isAwaitingStart(m_model.game()) ? m_leftAloneFor + elapsed : 0ns;
        schedule();
    }
    m_tickedAt = now();
    emit frame(std::chrono::duration<double>(elapsed).count());
    // Widgets are painted by an event of low priority.
    QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

void GameLoop::customEvent(QEvent* /*event*/) {
    m_drawingTime = now() - m_tickedAt;
}

void GameLoop::onTimeout() {
    const QScopedValueRollback inFrame(m_isInFrame, true);
    const std::chrono::nanoseconds before = std::exchange(m_lastFrame, now());
    advance(m_lastFrame - before);
}

void GameLoop::arm() {
    // Deadlines add up in nanoseconds: a timer of 16 whole milliseconds would run at 62.5 Hz.
    const std::chrono::nanoseconds present = now();
    m_deadline = std::max(m_deadline + framePeriod(), present + 1ms);
    m_timer.start(std::chrono::round<std::chrono::milliseconds>(m_deadline - present));
}

} // namespace ravelin
