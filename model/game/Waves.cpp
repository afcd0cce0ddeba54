#include "model/game/Waves.h"

#include "model/game/Capacity.h"
#include "model/game/Economy.h"
#include "model/game/Lifecycle.h"

namespace ravelin {
namespace {

Start startFor(const Game& game, WaveRun& run, const WaveEvent& event) {
    const std::vector<Start>& starts = game.scenario->layout().starts;
    if (event.start > 0) {
        return starts[event.start - 1];
    }
    const std::size_t turn = run.turn % (starts.size() + run.burrows.size());
    run.turn = static_cast<int>(turn) + 1;
    return turn < starts.size() ? starts[turn]
                                : Start{centreOf(run.burrows[turn - starts.size()]), std::nullopt};
}

/// Does the next thing that the wave's events ask for.
void step(Game& game, WaveRun& run) {
    const std::vector<WaveEvent>& events = game.scenario->wave(run.number).events;
    if (run.event >= std::ssize(events)) {
        run.eventsHaveRun = true;
        const std::optional<Millis> countdown = game.rules().pacing.countdown;
        if (countdown && run.number == game.state.wavesStarted && hasNextWave(game)) {
            game.state.nextWaveAt = game.state.tick + ticksIn(*countdown);
        }
        return;
    }
    const WaveEvent& event = events[run.event];
    if (run.spawned < event.count) {
        spawnAt(game, startFor(game, run, event),
                {*game.rules().findEnemy(event.enemy), Side::Rival, run.strength, run.number});
        ++run.spawned;
        run.lastSpawnAt = game.state.tick;
    }
    if (run.spawned < event.count || event.type == WaveEvent::Type::Delay) {
        run.clock += event.interval;
    }
    if (run.spawned >= event.count) {
        ++run.event;
        run.spawned = 0;
    }
}

} // namespace

bool hasNextWave(const Game& game) {
    const State& state = game.state;
    return state.wavesStarted < (state.isEndless ? limits::waves : game.scenario->waveCount());
}

bool isWaveRunning(const Game& game) {
    return game.scenario->isSiege() ? game.state.wavesStarted > 0 : !game.state.runs.empty();
}

bool isAwaitingStart(const Game& game) {
    return game.state.outcome == Outcome::Running && !isWaveRunning(game) &&
           !game.state.nextWaveAt && hasNextWave(game);
}

Money earlyCallBonus(const Game& game) {
    const State& state = game.state;
    const Pacing& pacing = game.rules().pacing;
    Ticks saved;
    if (state.nextWaveAt) {
        saved = std::max(*state.nextWaveAt - state.tick, Ticks{});
    } else if (pacing.countdown && !state.runs.empty()) {
        saved = ticksIn(*pacing.countdown);
    }
    return scaled(pacing.bonusEachSecondEarly, Percent{saved.value * whole.value / ticksPerSecond});
}

void startWave(Game& game) {
    State& state = game.state;
    ++state.wavesStarted;
    state.nextWaveAt.reset();
    game.report({.type = Event::Type::WaveStart, .amount = state.wavesStarted});
    if (game.scenario->isSiege()) {
        return;
    }
    WaveRun& run = state.runs.emplace_back();
    run.number = state.wavesStarted;
    run.startedAt = state.tick;
    run.lastSpawnAt = state.tick;
    run.strength = game.scenario->strengthAt(run.number);
    run.burrows = state.nextBurrows;
    markBurrows(game);
}

void markBurrows(Game& game) {
    const Level& level = game.scenario->level();
    if (!level.town) {
        return;
    }
    std::vector<Cell> free;
    level.tiles.bounds().forEach([&](Cell cell) {
        if (canSurfaceAt(cell, level, game.terrain->field(Side::Rival))) {
            free.push_back(cell);
        }
    });
    std::vector<Cell> marked;
    while (!free.empty() && std::ssize(marked) < game.rules().ground.burrows) {
        std::swap(free[game.state.random.between<std::size_t>(0, free.size() - 1)], free.back());
        marked.push_back(free.back());
        free.pop_back();
    }
    if (!marked.empty()) {
        game.state.nextBurrows = std::move(marked);
    }
}

std::vector<Cell> markedBurrows(const State& state) {
    std::vector<Cell> cells = openBurrows(state);
    cells.append_range(state.nextBurrows);
    return cells;
}

std::vector<Cell> openBurrows(const State& state) {
    std::vector<Cell> cells;
    for (const WaveRun& run : state.runs) {
        if (!run.eventsHaveRun) {
            cells.append_range(run.burrows);
        }
    }
    return cells;
}

void runWaves(Game& game) {
    State& state = game.state;
    if (state.nextWaveAt && *state.nextWaveAt <= state.tick && hasNextWave(game)) {
        startWave(game);
    }
    for (WaveRun& run : state.runs) {
        while (!run.eventsHaveRun && run.startedAt + ticksIn(run.clock) <= state.tick &&
               state.enemies.size() < capacity::enemies) {
            step(game, run);
        }
    }
}

void endWaves(Game& game) {
    const auto isOver = [](const WaveRun& run) { return run.eventsHaveRun && run.alive == 0; };
    for (const WaveRun& run : game.state.runs) {
        if (isOver(run)) {
            game.report({.type = Event::Type::WaveEnd, .amount = run.number});
            payForWave(game, Side::Player, run.number);
        }
    }
    std::erase_if(game.state.runs, isOver);
}

void countInWave(State& state, const Enemy& enemy, int change) {
    const auto run = std::ranges::lower_bound(state.runs, enemy.wave, {}, &WaveRun::number);
    if (run != state.runs.end() && run->number == enemy.wave) {
        run->alive += change;
    }
}

} // namespace ravelin
