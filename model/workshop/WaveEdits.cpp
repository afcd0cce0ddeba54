#include "model/workshop/WaveEdits.h"

#include <cmath>
#include <ranges>

namespace ravelin {
namespace {

EventPlace relocate(std::vector<Wave>& waves, EventPlace from, EventPlace to) {
    const WaveEvent event = waves[from.wave].events[from.event];
    waves[from.wave].events.erase(waves[from.wave].events.begin() + from.event);
    waves.resize(std::max<std::size_t>(waves.size(), to.wave + 1));
    std::vector<WaveEvent>& events = waves[to.wave].events;
    to.event = std::min(to.event, static_cast<int>(events.size()));
    events.insert(events.begin() + to.event, event);
    if (waves[from.wave].events.empty()) {
        waves.erase(waves.begin() + from.wave);
        to.wave -= to.wave > from.wave ? 1 : 0;
    }
    return to;
}

constexpr int atTheEnd = std::numeric_limits<int>::max();

} // namespace

void removeEvents(std::vector<Wave>& waves, const std::vector<EventPlace>& places) {
    for (const EventPlace place : places | std::views::reverse) {
        waves[place.wave].events.erase(waves[place.wave].events.begin() + place.event);
    }
    std::erase_if(waves, [](const Wave& wave) { return wave.events.empty(); });
}

EventPlace moveEvent(std::vector<Wave>& waves, EventPlace place, int step) {
    const int event = place.event + step;
    if (event >= 0 && event < std::ssize(waves[place.wave].events)) {
        return relocate(waves, place, {place.wave, event});
    }
    return place.wave + step < 0
               ? place
               : relocate(waves, place, {place.wave + step, step < 0 ? atTheEnd : 0});
}

EventPlace moveEventToWave(std::vector<Wave>& waves, EventPlace place, int wave) {
    return wave == place.wave
               ? place
               : relocate(waves, place,
                          {std::clamp(wave, 0, static_cast<int>(waves.size())), atTheEnd});
}

void fillWaves(std::vector<Wave>& waves, const GrowthRule& rule) {
    const auto factor = [](Percent change) {
        return 1 + static_cast<double>(change.value) / whole.value;
    };
    waves.resize(std::max<std::size_t>(waves.size(), rule.lastWave));
    double count = rule.count;
    auto interval = static_cast<double>(rule.interval.value);
    for (int number = rule.firstWave; number <= rule.lastWave; ++number) {
        std::vector<WaveEvent>& events = waves[number - 1].events;
        if (rule.replaces) {
            events.clear();
        }
        events.push_back({WaveEvent::Type::Spawn, static_cast<int>(std::lround(count)), rule.enemy,
                          Millis{std::lround(interval)}});
        count = std::min<double>(count * factor(rule.growthEachWave) + rule.moreEachWave,
                                 limits::enemiesInWave);
        interval *= factor(Percent{} - rule.quickerEachWave);
    }
}

} // namespace ravelin
