// Watches a bot's game, and writes down what a playtest needs of it.
#pragma once

#include "model/workshop/Playtest.h"

#include <deque>
#include <map>

namespace ravelin {

class Chronicle {
public:
    Chronicle(const TrialPlan& plan, const Game& game);

    /// After each step of the game, with that step's orders and events.
    void note(const Game& game, std::span<const GivenOrder> orders);

    Trial close(const Game& game);

private:
    /// Where an enemy was seen.
    struct Sighting {
        EnemyId id;
        EnemyKindId kind;
        Cell cell;
        int wave = 0;
        std::int64_t toGo = 0;
    };
    /// By row and column.
    using Tally = std::map<std::pair<int, int>, int>;

    void noteEvent(const Game& game, const Event& event);
    void noteLoss(int wave, Lives lost);
    void sight(const Game& game);
    /// Heats the cells where the enemy that leaked was seen, and returns its wave.
    int traceLeak(const Game& game, const Event& leak);

    Trial m_trial;
    Tally m_kills;
    Tally m_leaks;
    /// The latest few rounds of sightings, each sorted by id.
    std::deque<std::vector<Sighting>> m_sightings;
};

} // namespace ravelin
