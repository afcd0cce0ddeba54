// Made-up names for generated levels, such as "Aldermere Crossing".
#pragma once

#include "model/base/Random.h"
#include "model/generator/Generator.h"

namespace ravelin {

/// Never translated: players who share a seed should see one name.
QString placeName(LevelStyle style, Biome biome, Random& random);

} // namespace ravelin
