#include "model/bots/Appraisal.h"

namespace ravelin {
namespace {

/// How many enemies an area is taken to hold, in tenths. Troops that charge together bunch up.
std::int64_t tenthsCaught(Fixed radius) {
    return 10 + std::min<std::int64_t>(std::int64_t{radius.raw} * 50 / Fixed::one, 80);
}

} // namespace

bool canHit(const TowerStats& stats, Layers layer) {
    return stats.attack && (stats.attack->hits == layer || stats.attack->hits == Layers::Both);
}

bool doesDamage(const TowerStats& stats) {
    const std::optional<Attack>& attack = stats.attack;
    return attack &&
           (attack->damage > Health{} || (attack->pool && attack->pool->damage > Health{}));
}

std::int64_t firepowerOf(const TowerStats& stats, Force force) {
    if (!stats.attack) {
        return 0;
    }
    const Attack& attack = *stats.attack;
    const std::int64_t tenthsThere = 10 * force.health / std::max<std::int64_t>(force.toughest, 1);
    const auto tenthsOfDamage = [&](std::int64_t damage, std::int64_t tenthsHit) {
        return std::min(damage, force.toughest) * std::min(tenthsHit * attack.targets, tenthsThere);
    };
    const std::int64_t victims = tenthsCaught(attack.aims() ? attack.splash : attack.range) +
                                 (attack.chain ? attack.chain->jumps * 7 : 0);
    std::int64_t tenths = tenthsOfDamage(attack.damage.value, victims);
    if (const std::optional<PoolRule>& pool = attack.pool) {
        // A walker is out of a pool again in about a second and a half.
        const std::int64_t pulses =
            std::min(pool->duration, Millis{1500}).value / pool->pulse.value;
        tenths += tenthsOfDamage(pool->damage.value * pulses, tenthsCaught(pool->radius));
    }
    const std::int64_t help = (attack.slow ? attack.slow->percent.value : 0) +
                              (attack.expose ? attack.expose->percent.value : 0);
    return std::min(tenths * 100 / attack.reload.value, limits::amount) + help;
}

std::int64_t earningsOf(const TowerStats& stats) {
    if (!stats.income) {
        return 0;
    }
    const Income& income = *stats.income;
    return (income.eachSecond.least + income.eachSecond.most).value * 30 +
           income.eachWave.value * 2;
}

std::int64_t bulkOf(const EnemyKind& kind, const RuleSet& rules) {
    std::int64_t bulk = kind.health.value + (kind.shield ? kind.shield->strength.value : 0);
    for (const Brood& brood : kind.broods()) {
        bulk += brood.count * bulkOf(rules[*rules.findEnemy(brood.enemy)], rules);
    }
    return bulk;
}

} // namespace ravelin
