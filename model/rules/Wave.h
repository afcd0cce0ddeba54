// Waves of enemies, as lists of events that run one after another.
#pragma once

#include "model/base/Units.h"

#include <QString>

#include <vector>

namespace ravelin {

struct WaveEvent {
    enum class Type { Spawn, Delay };

    Type type = Type::Spawn;
    int count = 0;
    QString enemy;
    /// Between two enemies of a spawn, or the length of a delay.
    Millis interval;
    /// A start's number in reading order, from 1. With 0 the starts take turns.
    int start = 0;

    /// A spawn ends at its last enemy.
    Millis duration() const {
        return type == Type::Delay ? interval : interval * std::max(count - 1, 0);
    }

    friend bool operator==(const WaveEvent&, const WaveEvent&) = default;
};

constexpr auto namesOf(WaveEvent::Type /*tag*/) {
    return std::array{"spawn", "delay"};
}

struct Wave {
    struct Group {
        QString enemy;
        std::int64_t count = 0;
    };

    std::vector<WaveEvent> events;

    Millis duration() const;
    /// How many come of each kind, in order of first appearance.
    std::vector<Group> groups() const;

    friend bool operator==(const Wave&, const Wave&) = default;
};

struct WaveList {
    std::vector<Wave> waves;

    /// Names the limit that it goes past, if any.
    QString flaw() const;

    friend bool operator==(const WaveList&, const WaveList&) = default;
};

} // namespace ravelin
