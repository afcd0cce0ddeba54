// A game in progress: its state, and what is derived from it. Only `tick` and orders change it.
#pragma once

#include "model/game/Crowd.h"
#include "model/game/Event.h"
#include "model/game/Scenario.h"
#include "model/game/State.h"

namespace ravelin {

struct Game {
    std::shared_ptr<const Scenario> scenario;
    State state;

    std::shared_ptr<const Terrain> terrain;
    Crowd crowd;
    /// Where the towers that give support stand in State::towers.
    std::vector<int> supporters;

    /// Gathered until their reader clears them.
    std::vector<Event> events;

    const RuleSet& rules() const { return scenario->rules(); }
    const Camp& player() const { return state.camps.player; }
    const EnemyKind& kindOf(const Enemy& enemy) const { return rules()[enemy.kind]; }
    const TowerStats& statsOf(const Tower& tower) const {
        return rules()[tower.kind].stats(tower.grade);
    }
    const Attack& attackOf(const Attacker& attacker) const {
        return *rules()[attacker.kind].stats(attacker.grade).attack;
    }

    void report(Event event) {
        event.tick = state.tick;
        events.push_back(event);
    }
};

Game newGame(std::shared_ptr<const Scenario> scenario, std::int64_t seed);

/// Throws a FileError if `state` could not have come from a game of `scenario`.
/// It is quicker with a `similar` terrain, from another moment of the same scenario.
Game resumeGame(std::shared_ptr<const Scenario> scenario, State state,
                std::shared_ptr<const Terrain> similar = {});

/// Runs a sixtieth of a second, unless the game is over.
void tick(Game& game);

/// Sixteen hexadecimal digits that stand for the whole state.
QString checksumOf(const State& state);

} // namespace ravelin
