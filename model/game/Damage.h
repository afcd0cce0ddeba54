// The one place where an enemy is hurt, and where its death is paid for.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

struct Harm {
    Health damage;
    /// Gets the credit, if it still stands.
    TowerId tower{};
    Percent againstShields = whole;
};

/// Does nothing to an enemy that has already died or leaked in this tick.
void harm(Game& game, Enemy& enemy, const Harm& blow);

/// Deals `damage` in the attacker's name, with its attack's slow and expose.
void afflict(Game& game, Enemy& enemy, const Attacker& attacker, Health damage);

/// The most that any of the side's towers adds at a place, leaving out a tower on that very spot.
Percent supportAt(const Game& game, Vec place, Side side, Percent Support::* gift);

} // namespace ravelin
