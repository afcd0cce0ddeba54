// How much a map lets its defender do with each coin, against walkers and against flyers.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

/// Judged by the start that is hardest to hold.
struct Prospects {
    /// 100% is about what Mill Road offers.
    Percent onGround;
    /// 0 where too few towers can reach the flyers' line.
    Percent inAir;
    /// How much more a finished defence does with each coin than its first towers did.
    Percent ripening;
    /// More money than this finds no site to be spent on.
    Money mostSpent;
};

Prospects prospectsOf(const Level& level);

} // namespace ravelin
