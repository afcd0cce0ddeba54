// The bounds that rule sets share for prices, times and distances.
#pragma once

#include "model/base/Field.h"
#include "model/base/Limits.h"

#include <QString>

namespace ravelin {

constexpr auto amountField(const char* name, auto member, int least = 0) {
    return field(name, member).within(least, limits::amount);
}

constexpr auto timeField(const char* name, auto member, int least = 0) {
    return field(name, member).within(least, limits::millis);
}

constexpr auto reachField(const char* name, auto member) {
    return field(name, member).within(0, limits::mapSide);
}

/// In tiles a second. The least still moves when slowed as far as the rules allow.
constexpr auto speedField(const char* name, auto member) {
    return field(name, member).within(0.1, 600);
}

/// Says why `id` cannot stand in a waves or orders file, if it cannot.
QString flawOfId(const QString& id);

} // namespace ravelin
