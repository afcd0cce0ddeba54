#include "model/workshop/HeadStart.h"

#include "model/workshop/WaveTotals.h"

namespace ravelin {

Match matchFromWave(const std::shared_ptr<const Scenario>& scenario, std::int64_t seed,
                    int number) {
    if (scenario->isSiege()) {
        return {scenario, seed};
    }
    Game game = newGame(scenario, seed);
    game.state.wavesStarted = std::clamp(number, 1, scenario->waveCount()) - 1;
    const std::vector<WaveTotal> totals =
        totalsOf(scenario->level().wavesUnder(game.rules()), game.rules());
    for (const WaveTotal& total : std::span(totals).first(game.state.wavesStarted)) {
        game.state.camps.player.money.gain(total.income);
    }
    return {std::move(game), std::nullopt};
}

} // namespace ravelin
