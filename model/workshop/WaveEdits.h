// Changes to a list of waves. A wave that loses its last event goes, and later ones move up.
#pragma once

#include "model/rules/Wave.h"

namespace ravelin {

/// Both from 0.
struct EventPlace {
    int wave = 0;
    int event = 0;

    auto operator<=>(const EventPlace&) const = default;
};

/// `places` are sorted.
void removeEvents(std::vector<Wave>& waves, const std::vector<EventPlace>& places);

/// These return where the event or the wave now is.
/// One place earlier (-1) or later (1); past its wave's edge it joins the next wave.
EventPlace moveEvent(std::vector<Wave>& waves, EventPlace place, int step);
/// To the end of that wave, which is made if it lies past the last.
EventPlace moveEventToWave(std::vector<Wave>& waves, EventPlace place, int wave);

/// A spawn for each wave of a range, growing from one to the next.
struct GrowthRule {
    int firstWave = 1;
    int lastWave = 10;
    QString enemy;
    int count = 6;
    int moreEachWave = 2;
    /// On top of `moreEachWave`.
    Percent growthEachWave;
    Millis interval{1000};
    Percent quickerEachWave{4};
    /// Otherwise the spawn is added to what each wave has.
    bool replaces = true;
};

/// `rule.firstWave` is at most one past the last wave.
void fillWaves(std::vector<Wave>& waves, const GrowthRule& rule);

} // namespace ravelin
