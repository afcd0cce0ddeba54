// A small seeded generator (SplitMix64) that gives the same numbers on every platform.
#pragma once

#include "model/base/Field.h"

#include <cstdint>

namespace ravelin {

/// Spreads every bit of `value` over the whole result.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::int64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() {
        const std::uint64_t state = static_cast<std::uint64_t>(m_state) + 0x9e3779b97f4a7c15U;
        m_state = static_cast<std::int64_t>(state);
        return scramble(state);
    }

    /// Both ends are included.
    template <class Number>
    constexpr Number between(Number least, Number most) {
        return least + static_cast<Number>(next() % (static_cast<std::uint64_t>(most - least) + 1));
    }

    constexpr const auto& pick(const auto& choices) { return choices[next() % choices.size()]; }

    friend constexpr bool operator==(Random, Random) = default;

    static constexpr auto fields() { return std::tuple{field("state", &Random::m_state)}; }

private:
    std::int64_t m_state = 1;
};

} // namespace ravelin
