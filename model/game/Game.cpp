#include "model/game/Game.h"

#include "model/base/Checksum.h"
#include "model/game/Abilities.h"
#include "model/game/Building.h"
#include "model/game/Economy.h"
#include "model/game/Firing.h"
#include "model/game/Lifecycle.h"
#include "model/game/Movement.h"
#include "model/game/Siege.h"
#include "model/game/Validation.h"
#include "model/game/Waves.h"
#include "model/game/Ways.h"

namespace ravelin {
namespace {

void finish(Game& game, Outcome outcome) {
    game.state.outcome = outcome;
    game.report({.type = outcome == Outcome::Won ? Event::Type::Won : Event::Type::Lost});
}

void settleWavesAndOutcome(Game& game) {
    // First, so that health given at a wave's end cannot undo a loss.
    if (game.player().lives == Lives{}) {
        finish(game, Outcome::Lost);
        return;
    }
    endWaves(game);
    const bool isWon = game.scenario->isSiege() ? game.state.camps.rival.lives == Lives{}
                                                : game.state.runs.empty() && !hasNextWave(game);
    if (isWon) {
        finish(game, Outcome::Won);
    }
}

} // namespace

Game newGame(std::shared_ptr<const Scenario> scenario, std::int64_t seed) {
    Game game;
    game.scenario = std::move(scenario);
    game.terrain = game.scenario->bareTerrain();
    game.state.random = Random(seed);
    for (const Side side : bothSides) {
        Camp& camp = game.state.camps[side];
        camp.money = game.scenario->startingMoney();
        camp.lives = game.scenario->startingLives();
        camp.abilitiesReadyAt.resize(game.rules().abilities.size());
    }
    markBurrows(game);
    return game;
}

Game resumeGame(std::shared_ptr<const Scenario> scenario, State state,
                std::shared_ptr<const Terrain> similar) {
    validate(state, *scenario);
    Game game;
    game.scenario = std::move(scenario);
    game.state = std::move(state);
    game.terrain = std::move(similar);
    game.terrain = currentTerrain(game);
    findSupporters(game);
    for (WaveRun& run : game.state.runs) {
        run.alive = 0;
    }
    for (const Enemy& enemy : game.state.enemies) {
        countInWave(game.state, enemy, 1);
    }
    return game;
}

void tick(Game& game) {
    State& state = game.state;
    if (state.outcome != Outcome::Running) {
        return;
    }
    expirePatches(game);
    runWaves(game);
    if (isWaveRunning(game)) {
        state.waveTicks += Ticks{1};
    }
    runSiege(game);
    moveEnemies(game);
    game.crowd.rebuild(state.enemies, game.rules());
    fightTroops(game);
    moveShots(game);
    fireTowers(game);
    runPools(game);
    runAirstrikes(game);
    tendEnemies(game);
    releaseBroodsAndRemoveDead(game);
    earnIncome(game);
    settleWavesAndOutcome(game);
    state.tick += Ticks{1};
}

QString checksumOf(const State& state) {
    Checksum checksum;
    checksum.add(state);
    return QStringLiteral("%1").arg(checksum.value(), 16, 16, QLatin1Char('0'));
}

} // namespace ravelin
