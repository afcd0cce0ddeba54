// Plays one side of a siege, by the same orders and from the same purse as a person.
#pragma once

#include "model/game/Order.h"

namespace ravelin {

/// Its whole memory, which is saved with the game.
struct Opponent {
    Side side = Side::Rival;
    Difficulty skill = Difficulty::Normal;
    Random random;
    Ticks thinksAt;
    Money spentOnDefence;
    Money spentOnIncome;
    Money spentOnTroops;
    /// The push that is gathering: what it has cost so far, and whether it flies.
    Money spentOnPush;
    bool pushFlies = false;

    static constexpr auto fields() {
        return std::tuple{field("side", &Opponent::side),
                          field("skill", &Opponent::skill),
                          field("random", &Opponent::random),
                          field("thinksAt", &Opponent::thinksAt),
                          field("spentOnDefence", &Opponent::spentOnDefence),
                          field("spentOnIncome", &Opponent::spentOnIncome),
                          field("spentOnTroops", &Opponent::spentOnTroops),
                          field("spentOnPush", &Opponent::spentOnPush),
                          field("pushFlies", &Opponent::pushFlies)};
    }
};

Opponent newOpponent(Side side, Difficulty skill, std::int64_t seed);

/// Gives its orders for the coming tick, if it is time to think, and adds them to any `log`.
/// It overrates a `favourite` troop.
void play(Opponent& opponent, Game& game, std::vector<GivenOrder>* log = nullptr,
          std::optional<EnemyKindId> favourite = {});

} // namespace ravelin
