// Names for the things in a game, and for their kinds in a rule set.
#pragma once

#include <compare>
#include <cstdint>

namespace ravelin {

/// Given out in rising order and never used twice. 0 names nothing.
template <class Tag>
struct Id {
    std::int64_t value = 0;

    friend constexpr auto operator<=>(Id, Id) = default;
};

using EnemyId = Id<struct EnemyTag>;
using TowerId = Id<struct TowerTag>;

enum class Family { Tower, Enemy, Ability };

/// A place in one of a rule set's lists. Files hold the kind's id in its stead.
template <Family family>
struct KindId {
    std::uint16_t index = 0;

    friend constexpr auto operator<=>(KindId, KindId) = default;
};

using TowerKindId = KindId<Family::Tower>;
using EnemyKindId = KindId<Family::Enemy>;
using AbilityKindId = KindId<Family::Ability>;

} // namespace ravelin
