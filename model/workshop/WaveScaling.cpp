#include "model/workshop/WaveScaling.h"

#include "model/workshop/WaveTotals.h"

namespace ravelin {
namespace {

/// How much a wave may bring beside the greater of its neighbours.
constexpr Percent steepestRise{250};
/// A group that grows is not packed tighter than this, nor one that shrinks spread wider.
constexpr Millis tightestFile{60};
constexpr Millis loosestFile{4000};

/// The interval at which `count` enemies take as long as the event did.
Millis intervalFor(const WaveEvent& event, int count) {
    if (count == 1 || count == event.count) {
        return event.interval;
    }
    if (event.count == 1) {
        return std::max(event.interval, loosestFile);
    }
    const Millis even{event.duration().value / (count - 1)};
    return std::clamp(even, std::min(event.interval, tightestFile),
                      std::max(event.interval, loosestFile));
}

} // namespace

Wave rescaled(const Wave& wave, Percent scale) {
    std::int64_t room = limits::enemiesInWave;
    for (const WaveEvent& event : wave.events) {
        room -= event.count;
    }
    Wave result = wave;
    for (WaveEvent& event : result.events) {
        if (event.type == WaveEvent::Type::Delay || event.count == 0) {
            continue;
        }
        const std::int64_t wanted = (event.count * scale.value + whole.value / 2) / whole.value;
        const int count =
            static_cast<int>(std::max<std::int64_t>(std::min(wanted, event.count + room), 1));
        room -= count - event.count;
        event.interval = intervalFor(event, count);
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
