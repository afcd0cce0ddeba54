// Games that begin at a later wave.
#pragma once

#include "model/history/Match.h"

namespace ravelin {

/// A match whose next wave is `number`, with the income of all earlier ones in the purse.
Match matchFromWave(const std::shared_ptr<const Scenario>& scenario, std::int64_t seed, int number);

} // namespace ravelin
