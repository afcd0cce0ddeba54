// The whole of a game at one tick, as a plain value. Lists of things with ids are sorted by id.
#pragma once

#include "model/base/Random.h"
#include "model/game/Enemy.h"
#include "model/game/Tower.h"
#include "model/map/Route.h"
#include "model/map/Tile.h"

#include <vector>

namespace ravelin {

/// A wave that has begun and is not yet over.
struct WaveRun {
    int number = 1;
    Ticks startedAt;
    Percent strength = whole;
    /// The event that is running, and how many it has spawned.
    int event = 0;
    int spawned = 0;
    /// When the next thing happens, from the wave's start. It is rounded to a tick only on use.
    Millis clock;
    bool eventsHaveRun = false;
    Ticks lastSpawnAt;
    /// Whose turn it is among the starts and burrows.
    int turn = 0;
    std::vector<Cell> burrows;
    /// Counted from State::enemies on loading, and so not stored.
    std::int64_t alive = 0;

    static constexpr auto fields() {
        return std::tuple{field("number", &WaveRun::number).within(1, limits::waves),
                          field("startedAt", &WaveRun::startedAt),
                          field("strength", &WaveRun::strength),
                          amountField("event", &WaveRun::event),
                          amountField("spawned", &WaveRun::spawned),
                          field("clock", &WaveRun::clock),
                          field("eventsHaveRun", &WaveRun::eventsHaveRun),
                          field("lastSpawnAt", &WaveRun::lastSpawnAt),
                          amountField("turn", &WaveRun::turn),
                          field("burrows", &WaveRun::burrows)};
    }
};

/// What one side owns, besides its towers and troops.
struct Camp {
    Money money;
    Lives lives;
    /// Of the other side's enemies: how many it has killed, and how many got through.
    std::int64_t kills = 0;
    std::int64_t leaks = 0;
    /// One for each of the rule set's abilities.
    std::vector<Ticks> abilitiesReadyAt;
    bool nextPlaneFliesDown = false;
    /// Troops that are paid for and have yet to leave the castle.
    std::vector<EnemyKindId> barracks;
    Timer muster;
    int castleTurn = 0;
    std::optional<Cell> rally;
    /// Ways to the rally point, each shared by the troops that set out from its first cell.
    std::vector<Route> waysToRally;

    static constexpr auto fields() {
        return std::tuple{field("money", &Camp::money),
                          field("lives", &Camp::lives),
                          field("kills", &Camp::kills).within(0, limits::total),
                          field("leaks", &Camp::leaks).within(0, limits::total),
                          field("abilitiesReadyAt", &Camp::abilitiesReadyAt),
                          field("nextPlaneFliesDown", &Camp::nextPlaneFliesDown),
                          field("barracks", &Camp::barracks),
                          field("muster", &Camp::muster),
                          amountField("castleTurn", &Camp::castleTurn),
                          field("rally", &Camp::rally),
                          field("waysToRally", &Camp::waysToRally)};
    }
};

struct Plane {
    AbilityKindId kind;
    Side side = Side::Player;
    Vec position;
    bool fliesDown = false;
    /// Counted only over the map.
    Ticks untilDrop;

    static constexpr auto fields() {
        return std::tuple{field("kind", &Plane::kind).required(), field("side", &Plane::side),
                          field("position", &Plane::position),
                          field("fliesDown", &Plane::fliesDown),
                          field("untilDrop", &Plane::untilDrop)};
    }
};

struct Bomb {
    AbilityKindId kind;
    Side side = Side::Player;
    Vec position;
    Ticks burstsAt;

    static constexpr auto fields() {
        return std::tuple{field("kind", &Bomb::kind).required(), field("side", &Bomb::side),
                          field("position", &Bomb::position), field("burstsAt", &Bomb::burstsAt)};
    }
};

/// A short-lived tile over the level's own.
struct Patch {
    Cell cell;
    Tile tile = Tile::Water;
    Ticks since;
    Ticks until;

    static constexpr auto fields() {
        return std::tuple{field("cell", &Patch::cell), field("tile", &Patch::tile),
                          field("since", &Patch::since), field("until", &Patch::until)};
    }
};

enum class Outcome { Running, Won, Lost };

constexpr auto namesOf(Outcome /*tag*/) {
    return std::array{"running", "won", "lost"};
}

struct State {
    /// How many ticks have run, which is also the number of the next.
    Ticks tick;
    /// How many of them ran during a wave.
    Ticks waveTicks;
    Outcome outcome = Outcome::Running;
    Random random;
    EnemyId lastEnemy;
    TowerId lastTower;
    PerSide<Camp> camps;

    int wavesStarted = 0;
    bool isEndless = false;
    /// Set while the countdown runs.
    std::optional<Ticks> nextWaveAt;
    std::vector<Cell> nextBurrows;
    std::vector<WaveRun> runs;

    std::vector<Tower> towers;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Pool> pools;
    std::vector<Plane> planes;
    std::vector<Bomb> bombs;
    std::vector<Patch> patches;

    static constexpr auto fields() {
        return std::tuple{field("tick", &State::tick),
                          field("waveTicks", &State::waveTicks),
                          field("outcome", &State::outcome),
                          field("random", &State::random),
                          field("lastEnemy", &State::lastEnemy),
                          field("lastTower", &State::lastTower),
                          field("camps", &State::camps),
                          field("wavesStarted", &State::wavesStarted).within(0, limits::waves),
                          field("endless", &State::isEndless),
                          field("nextWaveAt", &State::nextWaveAt),
                          field("nextBurrows", &State::nextBurrows),
                          field("runs", &State::runs),
                          field("towers", &State::towers),
                          field("enemies", &State::enemies),
                          field("shots", &State::shots),
                          field("pools", &State::pools),
                          field("planes", &State::planes),
                          field("bombs", &State::bombs),
                          field("patches", &State::patches)};
    }
};

/// The tower or enemy with that id, or null.
auto* findById(auto& things, auto id) {
    const auto found = std::ranges::lower_bound(things, id, {}, [](auto& each) { return each.id; });
    return found != things.end() && found->id == id ? &*found : nullptr;
}

/// The tower or patch on that cell, or null.
auto* findAt(auto& things, Cell cell) {
    const auto found = std::ranges::find(things, cell, [](auto& each) { return each.cell; });
    return found != things.end() ? &*found : nullptr;
}

} // namespace ravelin
