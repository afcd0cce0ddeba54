// Writes a level, or its waves, in the format that a path's extension names.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

enum class ArrayStyle { Commas, Tabs, Braces, Brackets };

QString arrayText(const TileGrid& tiles, ArrayStyle style);
QString wavesText(const WaveList& waves);

/// Throws a FileError unless the extension names a format.
void requireExportable(const QString& path);

/// Returns what the format could not hold, as a sentence, or nothing. `withWaves` is false when
/// the waves are written to a file of their own. Throws a FileError, as the next does.
QString exportLevel(const QString& path, const Level& level, bool withWaves = true);
void exportWaves(const QString& path, const std::vector<Wave>& waves);

} // namespace ravelin
