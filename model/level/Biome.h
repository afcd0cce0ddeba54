// The kind of country a level lies in. It changes the look and nothing else.
#pragma once

#include <array>

namespace ravelin {

enum class Biome { Meadow, Desert, Snow, Volcanic };

constexpr auto namesOf(Biome /*tag*/) {
    return std::array{"meadow", "desert", "snow", "volcanic"};
}

} // namespace ravelin
