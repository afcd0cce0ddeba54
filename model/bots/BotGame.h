// A game that a bot plays by a strategy, one small step at a time.
#pragma once

#include "model/bots/Opponent.h"
#include "model/bots/Planner.h"

namespace ravelin {

/// Work done, counted the same on every machine: about one for each enemy or tower in a tick.
using Effort = std::int64_t;

/// A copy plays on just as the original would.
class BotGame {
public:
    /// The game and a siege's opponent are those of a Match with the same seed.
    BotGame(std::shared_ptr<const Scenario> scenario, std::int64_t seed, Strategy strategy);

    const Game& game() const { return m_game; }
    const Strategy& strategy() const { return m_strategy; }
    Effort effort() const { return m_effort; }

    /// Which habits of the strategy are in force. It rises with the waves, to a bounded number.
    int stage() const;
    /// Changes the habits from this stage on. Only for the first step of a stage.
    void adopt(const Habits& habits);

    /// Buys something or runs a tick, and leaves only that step's events in the game. False, with
    /// nothing done, once the game is over, is cancelled or has taken too long to be worth
    /// finishing.
    bool playOn(const std::function<bool()>& isCancelled);
    bool isCancelled() const { return m_isCancelled; }
    /// Those of the last step.
    const std::vector<GivenOrder>& orders() const { return m_orders; }

private:
    const Habits& habits() const;
    void step();
    bool carryOut(const Order& order);
    /// False once it has nothing more to do before the tick.
    bool shop();
    void fight();

    Game m_game;
    Strategy m_strategy;
    /// Who plays each side of a siege.
    std::optional<PerSide<Opponent>> m_commanders;
    std::vector<GivenOrder> m_orders;
    Effort m_effort = 0;
    Effort m_asksAt = 0;
    bool m_isCancelled = false;

    /// The blocks of its maze that are still to be built, last first. Unset until it is planned.
    std::optional<std::vector<Order>> m_maze;
    /// What it is saving up for, and when it chose that: in which wave, and whether the next one
    /// waited.
    std::optional<Purchase> m_wish;
    std::optional<std::pair<int, bool>> m_wishedAt;
};

} // namespace ravelin
