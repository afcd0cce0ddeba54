#include "model/game/Economy.h"

#include "model/game/Waves.h"

namespace ravelin {
namespace {

template <class Amount>
Amount draw(Random& random, const Spread<Amount>& spread) {
    return Amount{random.between(spread.least.value, spread.most.value)};
}

void reportGift(Game& game, Event::Type type, const Tower& tower, std::int64_t amount) {
    if (amount > 0) {
        game.report({.type = type,
                     .side = tower.side,
                     .kind = tower.kind,
                     .grade = tower.grade,
                     .at = centreOf(tower.cell),
                     .amount = amount});
    }
}

void earn(Game& game, Tower& tower, Money amount) {
    game.state.camps[tower.side].money.gain(amount);
    tower.earned.gain(amount);
    reportGift(game, Event::Type::Income, tower, amount.value);
}

} // namespace

bool areTowersEarning(const Game& game) {
    if (game.scenario->isSiege()) {
        return isWaveRunning(game);
    }
    const Ticks grace = ticksIn(game.rules().pacing.incomeAfterLastSpawn);
    return std::ranges::any_of(game.state.runs, [&](const WaveRun& run) {
        return !run.eventsHaveRun || game.state.tick < run.lastSpawnAt + grace;
    });
}

void earnIncome(Game& game) {
    if (!areTowersEarning(game)) {
        return;
    }
    for (Tower& tower : game.state.towers) {
        if (const std::optional<Income>& income = game.statsOf(tower).income) {
            tower.incomeTimer.run(oneSecond, [&] {
                earn(game, tower, draw(game.state.random, income->eachSecond));
                return true;
            });
        }
    }
}

void payForWave(Game& game, Side side, int number) {
    Camp& camp = game.state.camps[side];
    const Money savings = camp.money;
    payBonus(game, side, game.rules().pacing.rewardFor(number));
    for (Tower& tower : game.state.towers) {
        const TowerStats& stats = game.statsOf(tower);
        if (tower.side == side && stats.income) {
            const Money interest =
                std::min(scaled(savings, stats.income->interest), stats.income->interestCap);
            earn(game, tower, stats.income->eachWave + interest);
        }
        if (tower.side == side && stats.heal) {
            const Lives given = draw(game.state.random, *stats.heal);
            camp.lives.gain(given);
            tower.healed.gain(given);
            reportGift(game, Event::Type::Heal, tower, given.value);
        }
    }
}

void payBonus(Game& game, Side side, Money bonus) {
    if (bonus > Money{}) {
        game.state.camps[side].money.gain(bonus);
        game.report({.type = Event::Type::Bonus, .side = side, .amount = bonus.value});
    }
}

Money incomeEachSecond(const Game& game, Side side) {
    if (!areTowersEarning(game)) {
        return {};
    }
    Money total = game.scenario->isSiege() ? game.rules().siege.incomeEachSecond : Money{};
    for (const Tower& tower : game.state.towers) {
        if (const auto& income = game.statsOf(tower).income; income && tower.side == side) {
            total.gain(Money{(income->eachSecond.least + income->eachSecond.most).value / 2});
        }
    }
    return total;
}

} // namespace ravelin
