// Checks that a state from a file is safe to simulate and to draw.
#pragma once

#include "model/game/Scenario.h"
#include "model/game/State.h"

namespace ravelin {

/// Covers what one field's bounds cannot. Throws a FileError.
void validate(const State& state, const Scenario& scenario);

} // namespace ravelin
