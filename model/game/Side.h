// Who owns a tower or an enemy. Outside a siege the rival has the waves and nothing else.
#pragma once

#include "model/base/Field.h"

#include <array>
#include <cstdint>

namespace ravelin {

enum class Side : std::uint8_t { Player, Rival };

constexpr auto namesOf(Side /*tag*/) {
    return std::array{"player", "rival"};
}

inline constexpr std::array<Side, 2> bothSides{Side::Player, Side::Rival};

constexpr Side foeOf(Side side) {
    return side == Side::Player ? Side::Rival : Side::Player;
}

template <class T>
struct PerSide {
    T player{};
    T rival{};

    T& operator[](Side side) { return side == Side::Player ? player : rival; }
    const T& operator[](Side side) const { return side == Side::Player ? player : rival; }

    static constexpr auto fields() {
        return std::tuple{field("player", &PerSide::player), field("rival", &PerSide::rival)};
    }
};

} // namespace ravelin
