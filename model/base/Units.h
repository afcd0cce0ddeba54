// Whole-number quantities that cannot be mixed up: money, health, percentages and time.
#pragma once

#include "model/base/Field.h"
#include "model/base/Limits.h"

#include <algorithm>
#include <compare>
#include <cstdint>

namespace ravelin {

template <class Tag>
struct Quantity {
    std::int64_t value = 0;

    constexpr Quantity() = default;
    constexpr explicit Quantity(std::int64_t amount) : value(amount) {}

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return a += b; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return a -= b; }
    friend constexpr Quantity operator*(Quantity a, std::int64_t times) {
        return Quantity{a.value * times};
    }
    constexpr Quantity& operator+=(Quantity other) {
        value += other.value;
        return *this;
    }
    constexpr Quantity& operator-=(Quantity other) {
        value -= other.value;
        return *this;
    }

    /// Adds to a running total, which stops at the limit and never wraps.
    constexpr void gain(Quantity more) { value = std::min(value + more.value, limits::total); }
};

using Money = Quantity<struct MoneyTag>;
using Health = Quantity<struct HealthTag>;
using Lives = Quantity<struct LivesTag>;
using Percent = Quantity<struct PercentTag>;
using Millis = Quantity<struct MillisTag>;
/// A number of ticks, or the moment that many ticks into a game.
using Ticks = Quantity<struct TicksTag>;

constexpr Percent whole{100};
constexpr int ticksPerSecond = 60;
constexpr Millis oneSecond{1000};

/// Rounds to the nearest, and stops at the limit on totals. Neither side may be negative.
template <class Tag>
constexpr Quantity<Tag> scaled(Quantity<Tag> amount, Percent by) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(amount.value, by.value, &product) ||
        product / whole.value >= limits::total) {
        return Quantity<Tag>{limits::total};
    }
    return Quantity<Tag>{(product + whole.value / 2) / whole.value};
}

/// What 100% comes to after growing by `step` so many times.
constexpr Percent compounded(Percent step, std::int64_t times, Percent from = whole) {
    // Hundredths of a percent keep small steps from being rounded away.
    Percent fine = scaled(from, whole * whole.value);
    for (; times > 0 && step > Percent{} && fine.value < limits::total; --times) {
        fine = scaled(fine, whole + step);
    }
    return scaled(fine, Percent{1});
}

/// Rounds up.
constexpr Ticks ticksIn(Millis time) {
    return Ticks{(time.value * ticksPerSecond + oneSecond.value - 1) / oneSecond.value};
}

constexpr double secondsIn(Ticks time) {
    return static_cast<double>(time.value) / ticksPerSecond;
}

constexpr double secondsIn(Millis time) {
    return static_cast<double>(time.value) / oneSecond.value;
}

} // namespace ravelin
