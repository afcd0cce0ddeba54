// Turns real time into ticks. Speed means more ticks a frame, never a longer tick.
#pragma once

#include "model/live/GameModel.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace ravelin {

class GameLoop : public QObject {
    Q_OBJECT
public:
    static constexpr std::array speeds{1, 2, 3, 4, 5, 8, 16, 32};

    explicit GameLoop(GameModel& model, QObject* parent = nullptr);

    int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// Moves so many places along `speeds`.
    void stepSpeed(int steps);

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    /// Stops the game for a menu, and leaves the player's own pause as it is.
    void setHeld(bool isHeld);
    /// Whether ticks are being run.
    bool isTicking() const;

    /// Asks for another frame even if no tick is due. Otherwise a stopped game costs no CPU.
    void requestFrame();
    bool isIdle() const { return !m_timer.isActive(); }
    void setFrameRate(double framesEachSecond);
    /// It grows while a game that waits for its first wave is left alone.
    std::chrono::nanoseconds framePeriod() const;

    /// How far the picture is from the tick before the last (0) to the last (1).
    double blend() const;

    /// One frame. The timer calls this with the time that has really passed.
    void advance(std::chrono::nanoseconds elapsed);

signals:
    void frame(double seconds);
    /// The speed or the pause.
    void paceChanged();

protected:
    /// Comes when the window has been painted after a frame.
    void customEvent(QEvent* event) override;

private:
    std::chrono::nanoseconds now() const {
        return std::chrono::nanoseconds(m_clock.nsecsElapsed());
    }
    std::chrono::nanoseconds tickBudget() const;
    void schedule();
    void onTimeout();
    void arm();

    GameModel& m_model;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_framePeriod{std::nano::den / 60};
    std::chrono::nanoseconds m_lastFrame{};
    std::chrono::nanoseconds m_deadline{};
    /// When the last frame's ticks were done, and how long the rest of that frame took.
    std::chrono::nanoseconds m_tickedAt{};
    std::chrono::nanoseconds m_drawingTime{};
    /// How long the game has waited for its start with nobody asking for a frame.
    std::chrono::nanoseconds m_leftAloneFor{};
    /// Time not yet simulated, in billionths of a tick.
    std::int64_t m_owed = 0;
    int m_speed = 1;
    bool m_isPaused = false;
    bool m_isHeld = false;
    bool m_isInFrame = false;
};

} // namespace ravelin
