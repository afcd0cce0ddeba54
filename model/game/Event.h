// Something that happened in a tick or by an order, for effects, sound and statistics.
#pragma once

#include "model/game/Tower.h"

#include <variant>

namespace ravelin {

struct Event {
    enum class Type : std::uint8_t {
        WaveStart,
        WaveEnd,
        Spawn,
        /// A tower fired from `from` on an enemy `at` a place.
        Shot,
        /// An aura struck.
        Pulse,
        /// A shot or beam landed.
        Hit,
        /// A chain went on from one enemy to the next.
        Jump,
        /// `amount` is the reward.
        Kill,
        /// An enemy arrived. `amount` is the lives lost.
        Leak,
        /// A troop struck another.
        Blow,
        /// A troop struck a castle.
        Batter,
        Mend,
        Climb,
        Build,
        Upgrade,
        Sell,
        Income,
        Heal,
        /// Money for calling or ending a wave.
        Bonus,
        Use,
        /// A plane let a bomb fall.
        Drop,
        /// A bomb went off.
        Burst,
        Won,
        Lost,
    };
    using Kind = std::variant<std::monostate, TowerKindId, EnemyKindId, AbilityKindId>;

    Type type = Type::WaveStart;
    /// Whose tower, enemy or ability it was.
    Side side = Side::Player;
    Kind kind{};
    Grade grade = 0;
    Vec at{};
    Vec from{};
    std::int64_t amount = 0;
    Ticks tick{};
};

constexpr auto namesOf(Event::Type /*tag*/) {
    return std::array{"wave-start", "wave-end", "spawn",   "shot",  "pulse",  "hit",
                      "jump",       "kill",     "leak",    "blow",  "batter", "mend",
                      "climb",      "build",    "upgrade", "sell",  "income", "heal",
                      "bonus",      "use",      "drop",    "burst", "won",    "lost"};
}

} // namespace ravelin
