// Counts a repeating interval down tick by tick, and keeps what is left over.
#pragma once

#include "model/base/Units.h"

namespace ravelin {

class Timer {
public:
    constexpr Timer() = default;
    constexpr explicit Timer(Millis wait) { add(wait); }

    /// Runs one tick: calls `act` whenever the timer is due. `act` returns false when it found
    /// nothing to do; the timer then stays due but stores no time up for later.
    constexpr void run(Millis interval, auto&& act) {
        while (m_left <= 0) {
            if (!act()) {
                m_left = 0;
                return;
            }
            add(interval);
        }
        m_left -= perTick;
    }

    friend constexpr bool operator==(Timer, Timer) = default;

    static constexpr auto fields() {
        return std::tuple{
            field("left", &Timer::m_left).within(-perTick, limits::millis * ticksPerSecond)};
    }

private:
    /// The unit is a sixtieth of a millisecond, in which both ticks and milliseconds are whole.
    static constexpr std::int64_t perTick = oneSecond.value;

    constexpr void add(Millis wait) { m_left += wait.value * ticksPerSecond; }

    std::int64_t m_left = 0;
};

} // namespace ravelin
