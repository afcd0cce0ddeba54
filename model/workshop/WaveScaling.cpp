#include "model/workshop/WaveScaling.h"

#include "model/bots/Appraisal.h"
#include "model/workshop/WaveTotals.h"

namespace ravelin {
namespace {

/// How much a wave may bring beside the greater of its neighbours.
constexpr Percent steepestRise{250};
/// A group is not packed tighter than this, nor spread wider.
constexpr Millis tightestFile{60};
constexpr Millis loosestFile{4000};
/// A lighter wave lasts at most so many times as long.
constexpr int longestStretch = 3;
/// A boss has so many times the bulk of the median kind.
constexpr int bossBulk = 10;

QStringList bossesOf(const RuleSet& rules) {
    std::vector<std::int64_t> bulks;
    bulks.reserve(rules.enemies.size());
    for (const EnemyKind& kind : rules.enemies) {
        bulks.push_back(bulkOf(kind, rules));
    }
    std::ranges::sort(bulks);
    QStringList bosses;
    for (const EnemyKind& kind : rules.enemies) {
        if (bulkOf(kind, rules) / bossBulk >= bulks[(bulks.size() - 1) / 2]) {
            bosses << kind.id;
        }
    }
    return bosses;
}

/// The share that, taken twice, comes to `share`.
Percent rootOf(Percent share) {
    Percent root;
    while (root.value * root.value < share.value * whole.value) {
        ++root.value;
    }
    return root;
}

Millis quickened(Millis interval, Percent pace) {
    const Millis wanted{interval.value * whole.value / std::max<std::int64_t>(pace.value, 1)};
    return std::clamp(wanted, std::min(interval, tightestFile), std::max(interval, loosestFile));
}

} // namespace

Wave rescaled(const Wave& wave, const RuleSet& rules, WaveScale scale) {
    const QStringList bosses = bossesOf(rules);
    const Percent root = rootOf(scale.pressure);
    const Percent smallFry = std::min(std::max(root, whole), scale.pressure * longestStretch);
    std::int64_t room = limits::enemiesInWave;
    for (const WaveEvent& event : wave.events) {
        room -= event.count;
    }
    Wave result = wave;
    for (WaveEvent& event : result.events) {
        if (event.type == WaveEvent::Type::Delay || event.count == 0) {
            continue;
        }
        const bool isBoss = bosses.contains(event.enemy);
        const Percent share = scaled(isBoss ? scale.pressure : smallFry, scale.size);
        const std::int64_t wanted = (event.count * share.value + whole.value / 2) / whole.value;
        const int count =
            static_cast<int>(std::max<std::int64_t>(std::min(wanted, event.count + room), 1));
        // The interval of a lone enemy means nothing, and is often 0.
        const Millis interval = event.count == 1 ? loosestFile : event.interval;
        if (count > 1) {
            event.interval = quickened(interval, isBoss ? root : scale.pressure);
        }
        room -= count - event.count;
        event.count = count;
    }
    return result;
}

std::vector<Percent> smoothingOf(const std::vector<Wave>& waves, const RuleSet& rules) {
    const std::vector<WaveTotal> totals = totalsOf(waves, rules);
    const auto healthAt = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(totals) ? totals[index].health : Health{};
    };
    std::vector<Percent> scales(waves.size(), whole);
    for (std::ptrdiff_t index = 0; index < std::ssize(waves); ++index) {
        const Health most =
            scaled(std::max(healthAt(index - 1), healthAt(index + 1)), steepestRise);
        if (most > Health{} && healthAt(index) > most) {
            scales[index] = Percent{most.value * whole.value / healthAt(index).value + 1};
        }
    }
    return scales;
}

} // namespace ravelin
