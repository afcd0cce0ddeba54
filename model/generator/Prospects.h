// How much a map lets its defender do with each coin, against walkers and against flyers.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

/// Each is for the start that is hardest to hold. 100% is about what Mill Road offers.
struct Prospects {
    Percent onGround;
    /// 0 where too few towers can reach the flyers' line.
    Percent inAir;
    /// More money than this finds no site to be spent on.
    Money mostSpent;
};

Prospects prospectsOf(const Level& level);

} // namespace ravelin
