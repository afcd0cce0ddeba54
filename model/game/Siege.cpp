#include "model/game/Siege.h"

#include "model/game/Capacity.h"
#include "model/game/Damage.h"
#include "model/game/Economy.h"
#include "model/game/Lifecycle.h"
#include "model/game/Movement.h"
#include "model/game/Targeting.h"
#include "model/game/Waves.h"

namespace ravelin {
namespace {

struct PendingBlow {
    Enemy* victim;
    Health damage;
};

bool musterOne(Game& game, Side side) {
    Camp& camp = game.state.camps[side];
    if (camp.barracks.empty() || game.state.enemies.size() >= capacity::enemies) {
        return false;
    }
    const std::vector<Cell>& castles = game.scenario->startsOf(side);
    camp.castleTurn = (camp.castleTurn + 1) % static_cast<int>(castles.size());
    spawnAt(game, {centreOf(castles[camp.castleTurn]), std::nullopt},
            {camp.barracks.front(), side, troopStrength(game), 0});
    camp.barracks.erase(camp.barracks.begin());
    return true;
}

/// Walkers fight walkers and flyers fight flyers.
Enemy* foeInReach(Game& game, const Enemy& troop) {
    const EnemyKind& kind = game.kindOf(troop);
    // Reaches differ a little, so that a column spreads into ranks rather than onto one spot.
    const Fixed rank = Fixed::of(static_cast<int>(scramble(troop.id.value) % 6), 10);
    const Quarry quarry{foeOf(troop.side), kind.flies ? Layers::Air : Layers::Ground};
    return pickTarget(game, {troop.position, kind.troop.value_or(Troop{}).reach + rank, quarry});
}

void face(Enemy& troop, Vec place) {
    const Vec way = place - troop.position;
    if (way != Vec{}) {
        turnToward(troop, way / way.length(), Fixed::of(1, 6));
    }
}

bool strike(Game& game, const Enemy& troop, Enemy* foe, std::vector<PendingBlow>& blows) {
    const EnemyKind& kind = game.kindOf(troop);
    Event event{.side = troop.side, .kind = troop.kind, .from = troop.position};
    if (foe != nullptr) {
        blows.push_back({foe, scaled(kind.troop.value_or(Troop{}).damage, troop.strength)});
        event.type = Event::Type::Blow;
        event.at = foe->position;
    } else if (troop.course == Course::Arrived) {
        event.type = Event::Type::Batter;
        event.at = troop.leg.end;
        event.amount = strikeHome(game, troop, scaled(kind.lives, troop.strength)).value;
    } else {
        return false;
    }
    game.report(event);
    return true;
}

} // namespace

Percent troopStrength(const Game& game) {
    const SiegeRules& rules = game.rules().siege;
    const Ticks overtime = game.state.waveTicks - ticksIn(rules.escalateAfter);
    if (overtime <= Ticks{}) {
        return whole;
    }
    return compounded(rules.escalationEachPayday, 1 + overtime.value / ticksIn(rules.payday).value);
}

void runSiege(Game& game) {
    if (!game.scenario->isSiege() || !isWaveRunning(game)) {
        return;
    }
    const SiegeRules& rules = game.rules().siege;
    const std::int64_t elapsed = game.state.waveTicks.value;
    const std::int64_t payday = ticksIn(rules.payday).value;
    for (const Side side : bothSides) {
        Camp& camp = game.state.camps[side];
        if (elapsed % ticksPerSecond == 0) {
            camp.money.gain(rules.incomeEachSecond);
        }
        if (elapsed % payday == 0) {
            payForWave(game, side,
                       static_cast<int>(std::min<std::int64_t>(elapsed / payday, limits::waves)));
        }
        camp.muster.run(rules.muster, [&] { return musterOne(game, side); });
    }
}

void fightTroops(Game& game) {
    if (!game.scenario->isSiege()) {
        return;
    }
    // All blows of a tick land together, so that the older troop has no edge.
    std::vector<PendingBlow> blows;
    for (Enemy& troop : game.state.enemies) {
        const std::optional<Troop>& arms = game.kindOf(troop).troop;
        // One that cannot hurt a foe walks on, or two such would stand off for ever.
        Enemy* foe = arms && arms->damage > Health{} ? foeInReach(game, troop) : nullptr;
        troop.isFighting = foe != nullptr;
        if (foe != nullptr || troop.course == Course::Arrived) {
            face(troop, foe != nullptr ? foe->position : troop.leg.end);
        }
        troop.blowTimer.run(arms.value_or(Troop{}).reload,
                            [&] { return strike(game, troop, foe, blows); });
    }
    for (const PendingBlow& blow : blows) {
        harm(game, *blow.victim, {blow.damage});
    }
}

} // namespace ravelin
