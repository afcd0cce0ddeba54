#include "model/game/Damage.h"

namespace ravelin {
namespace {

void apply(Affliction& affliction, const auto& rule, Ticks now) {
    const Percent current = affliction.at(now);
    const Ticks until = now + ticksIn(rule.duration);
    if (rule.percent > current || (rule.percent == current && until > affliction.until)) {
        affliction = {rule.percent, until};
    }
}

/// Returns how much of `damage` the shield used up.
Health absorb(Enemy& enemy, Health damage, Percent againstShields) {
    const Health onShield = scaled(damage, againstShields);
    const Health held = std::min(onShield, enemy.shield);
    enemy.shield -= held;
    return held == onShield
               ? damage
               : std::min(Health{held.value * whole.value / againstShields.value}, damage);
}

void payForKill(Game& game, const Enemy& enemy) {
    const Side killer = foeOf(enemy.side);
    const Percent bounty = supportAt(game, enemy.position, killer, &Support::bounty);
    const Money reward = scaled(game.kindOf(enemy).reward, whole + bounty);
    Camp& camp = game.state.camps[killer];
    camp.money.gain(reward);
    ++camp.kills;
    game.report({.type = Event::Type::Kill,
                 .side = enemy.side,
                 .kind = enemy.kind,
                 .at = enemy.position,
                 .amount = reward.value});
}

} // namespace

void harm(Game& game, Enemy& enemy, const Harm& blow) {
    if (!enemy.isAlive() || blow.damage == Health{}) {
        return;
    }
    const Health damage = scaled(blow.damage, whole + enemy.exposure.at(game.state.tick));
    const Health absorbed =
        enemy.shield > Health{} ? absorb(enemy, damage, blow.againstShields) : Health{};
    const Health wound = std::min(damage - absorbed, enemy.health);
    enemy.health -= wound;
    enemy.lastHit = game.state.tick;
    if (Tower* tower = findById(game.state.towers, blow.tower)) {
        tower->damageDealt.gain(absorbed + wound);
        tower->kills += enemy.isAlive() ? 0 : 1;
    }
    if (!enemy.isAlive()) {
        payForKill(game, enemy);
    }
}

void afflict(Game& game, Enemy& enemy, const Attacker& attacker, Health damage) {
    const Attack& attack = game.attackOf(attacker);
    harm(game, enemy, {scaled(damage, attacker.power), attacker.tower, attack.againstShields});
    if (attack.slow) {
        apply(enemy.slow, *attack.slow, game.state.tick);
    }
    if (attack.expose) {
        apply(enemy.exposure, *attack.expose, game.state.tick);
    }
}

Percent supportAt(const Game& game, Vec place, Side side, Percent Support::* gift) {
    Percent most;
    for (const int index : game.supporters) {
        const Tower& tower = game.state.towers[index];
        const Support& support = *game.statsOf(tower).support;
        const Vec centre = centreOf(tower.cell);
        if (tower.side == side && centre != place && isWithin(centre, place, support.range)) {
            most = std::max(most, support.*gift);
        }
    }
    return most;
}

} // namespace ravelin
