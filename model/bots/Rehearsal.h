// The expert's trying ahead: it plays copies of the game, and changes its habits where they fail.
#pragma once

#include "model/bots/BotGame.h"

namespace ravelin {

struct Rehearsal {
    Strategy strategy;
    Ticks triedAhead;
};

/// The best strategy that a bounded effort finds for the game of that seed, beginning with `first`.
Rehearsal rehearse(const std::shared_ptr<const Scenario>& scenario, std::int64_t seed,
                   const Habits& first, Ambition ambition,
                   const std::function<bool()>& isCancelled);

} // namespace ravelin
