// Where a player's money went in one game, which is what tells one build from another.
#pragma once

#include "model/game/Order.h"

#include <map>
#include <set>
#include <span>

namespace ravelin {

class Spending {
public:
    /// A kind of tower by its id, and one of its grades.
    using Bought = std::pair<QString, Grade>;

    /// After each step of the game, with the player's orders in that step.
    void note(const Game& game, std::span<const GivenOrder> orders);

    const std::set<Bought>& towers() const { return m_towers; }

    /// The share of the money that would have to go on other kinds to turn one into the other.
    Percent distanceTo(const Spending& other) const;

private:
    Money total() const;

    /// The kinds of tower in their rule set's order, and then those of troop.
    std::map<std::size_t, Money> m_amounts;
    std::set<Bought> m_towers;
};

/// Builds at least this far apart are clearly different.
inline constexpr Percent clearDifference{40};

inline constexpr int wantedBuilds = 3;

/// The most builds, up to three, that are all clearly different from one another.
int differentBuildsIn(std::span<const Spending> builds);

} // namespace ravelin
