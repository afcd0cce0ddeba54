// Whole levels from a seed. Players share seeds, so one gives the same level on every platform.
#pragma once

#include "model/level/Level.h"

#include <QSize>

namespace ravelin {

enum class LevelStyle { Road, Maze, Town, Siege };

constexpr auto namesOf(LevelStyle /*tag*/) {
    return std::array{"road", "maze", "town", "siege"};
}

constexpr QSize smallestGenerated{10, 8};

QSize usualSizeOf(LevelStyle style);

/// For the `standard` rule set. Throws a FileError that names the limit if the size is past one.
Level generateLevel(LevelStyle style, QSize size, std::int64_t seed);

} // namespace ravelin
