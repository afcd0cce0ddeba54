#include "model/bots/Threats.h"

#include "model/bots/Appraisal.h"

namespace ravelin {
namespace {

constexpr std::size_t mostThreats = 16;
/// Times and counts are cut off here, so that no product overflows.
constexpr Millis longestThreat{600'000};
constexpr std::int64_t mostTenthsHit = 1000;
constexpr std::int64_t greatestBite = 100'000'000;
/// A later wave weighs less, since there will be more money by then.
constexpr int discountEachWave = 12;

/// Bulk each second, allowing for the time that any group spends under fire.
std::int64_t pressureOf(const Threat& threat) {
    constexpr Millis underFire{8000};
    return threat.bulk.value * oneSecond.value / (threat.duration + underFire).value;
}

void noteThreat(std::vector<Threat>& threats, const RuleSet& rules, const Brood& group,
                Millis duration, Percent strength) {
    const EnemyKindId id = *rules.findEnemy(group.enemy);
    const EnemyKind& kind = rules[id];
    const auto grown = [&](Health health) { return std::max(scaled(health, strength), Health{1}); };
    const Threat threat{
        .kind = id,
        .layer = kind.flies ? Layers::Air : Layers::Ground,
        .count = group.count,
        .health = grown(kind.health + (kind.shield ? kind.shield->strength : Health{})),
        .bulk = grown(scaled(Health{bulkOf(kind, rules)}, whole * group.count)),
        .duration = std::min(duration, longestThreat),
        .pace = std::clamp(Millis{oneSecond.value * Fixed::one / std::max(kind.speed.raw, 1)},
                           Millis{1}, longestThreat)};
    const auto known = std::ranges::find(threats, id, &Threat::kind);
    if (known == threats.end()) {
        threats.push_back(threat);
    } else if (pressureOf(threat) > pressureOf(*known)) {
        *known = threat;
    } else {
        return;
    }
    for (Brood brood : kind.broods()) {
        brood.count = std::min<std::int64_t>(threat.count * brood.count, limits::enemiesInWave);
        noteThreat(threats, rules, brood, duration + threat.pace * 2, strength);
    }
}

Millis timeToCross(const Threat& threat, Fixed distance) {
    return Millis{threat.pace.value * distance.raw / Fixed::one};
}

/// How many of the file, in tenths, are within `radius` of one of them.
std::int64_t tenthsWithin(const Threat& threat, Fixed radius) {
    // Less than the whole diameter, because the target is often at the head of the file.
    constexpr int tenthsOfRadius = 15;
    const std::int64_t others = (threat.count - 1) * tenthsOfRadius *
                                timeToCross(threat, radius).value / (threat.duration.value + 1);
    return std::min({10 + others, threat.count * 10, mostTenthsHit});
}

std::int64_t tenthsStruck(const Attack& attack, const Threat& threat) {
    const std::int64_t inRange = tenthsWithin(threat, attack.range);
    if (!attack.aims()) {
        return inRange;
    }
    std::int64_t tenths = std::min(tenthsWithin(threat, attack.splash) * attack.targets, inRange);
    if (attack.chain) {
        tenths += std::min<std::int64_t>(attack.chain->jumps * 10,
                                         tenthsWithin(threat, attack.chain->reach) - 10);
    }
    return tenths;
}

} // namespace

std::vector<Threat> threatsAhead(const Game& game, int waves, int remembered) {
    const Scenario& scenario = *game.scenario;
    const int started = game.state.wavesStarted;
    const int current = game.state.runs.empty() ? started + 1 : started;
    const int first = std::max(current - remembered, 1);
    std::vector<Threat> threats;
    for (int number = first; number <= std::min(started + waves, scenario.waveCount()); ++number) {
        const int discount = discountEachWave * std::max(number - started - 1, 0);
        const Percent strength{scenario.strengthAt(std::max(number, current)).value * 100 /
                               (100 + discount)};
        for (const WaveEvent& event : scenario.wave(number).events) {
            if (event.type == WaveEvent::Type::Spawn && event.count > 0) {
                noteThreat(threats, game.rules(), {event.enemy, event.count}, event.duration(),
                           strength);
            }
        }
    }
    std::ranges::stable_sort(threats, std::greater(), pressureOf);
    threats.resize(std::min(threats.size(), mostThreats));
    return threats;
}

std::int64_t biteOf(const TowerStats& stats, const Threat& threat) {
    if (!canHit(stats, threat.layer)) {
        return 0;
    }
    const Attack& attack = *stats.attack;
    const auto useful = [&](Health damage) {
        return std::min({damage.value, threat.health.value, limits::amount});
    };
    std::int64_t tenths = useful(attack.damage) * tenthsStruck(attack, threat);
    if (const std::optional<PoolRule>& pool = attack.pool; pool && threat.layer == Layers::Ground) {
        const Millis wading = std::min(pool->duration, scaled(threat.duration, Percent{50}) +
                                                           timeToCross(threat, pool->radius));
        tenths += useful(pool->damage * (wading.value / pool->pulse.value)) *
                  tenthsWithin(threat, pool->radius);
    }
    const std::int64_t tenthsEachSecond =
        std::min(tenths * oneSecond.value / attack.reload.value, limits::total);
    return std::min(tenthsEachSecond * 100'000 / threat.bulk.value, greatestBite);
}

} // namespace ravelin
