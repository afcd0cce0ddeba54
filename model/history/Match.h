// A game and, in a siege, its opponent's memory: what a snapshot holds.
#pragma once

#include "model/bots/Opponent.h"

#include <span>

namespace ravelin {

class Match {
public:
    /// The scenario must be playable.
    Match(std::shared_ptr<const Scenario> scenario, std::int64_t seed);
    Match(Game game, std::optional<Opponent> opponent);

    const Game& game() const { return m_game; }
    const State& state() const { return m_game.state; }
    const std::optional<Opponent>& opponent() const { return m_opponent; }

    /// An order of the player's.
    std::optional<Refusal> give(const Order& order);
    void tick();

    /// What the last order or tick brought about.
    std::span<const Event> events() const { return m_game.events; }

private:
    Game m_game;
    std::optional<Opponent> m_opponent;
};

} // namespace ravelin
