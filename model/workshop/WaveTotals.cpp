#include "model/workshop/WaveTotals.h"

#include "model/bots/Appraisal.h"

#include <QHash>

namespace ravelin {
namespace {

Money rewardsOf(const EnemyKind& kind, const RuleSet& rules) {
    Money total = kind.reward;
    for (const Brood& brood : kind.broods()) {
        total += rewardsOf(rules[*rules.findEnemy(brood.enemy)], rules) * brood.count;
    }
    return total;
}

} // namespace

std::vector<WaveTotal> totalsOf(const std::vector<Wave>& waves, const RuleSet& rules) {
    QHash<QString, WaveTotal> each;
    for (const EnemyKind& kind : rules.enemies) {
        each.insert(kind.id, {Health{bulkOf(kind, rules)}, rewardsOf(kind, rules)});
    }
    const int count = static_cast<int>(waves.size());
    std::vector<WaveTotal> totals(count);
    // Working growth out takes a step for each wave, so it is left once it has reached its limit.
    const Percent mostGrowth{limits::total / whole.value};
    Percent growth;
    for (int number = 1; number <= count; ++number) {
        WaveTotal& total = totals[number - 1];
        total.income.gain(rules.pacing.rewardFor(number));
        for (const WaveEvent& event : waves[number - 1].events) {
            total.health.gain(scaled(each.value(event.enemy).health, whole * event.count));
            total.income.gain(scaled(each.value(event.enemy).income, whole * event.count));
        }
        growth = growth < mostGrowth ? rules.growth.by(number, count) : growth;
        total.health = scaled(scaled(total.health, growth), rules.growth.normal);
    }
    return totals;
}

} // namespace ravelin
