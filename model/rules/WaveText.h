// Waves in the waves.txt format: `wave,spawn,count,enemy,interval-ms[,start]` or `wave,delay,ms`.
#pragma once

#include "model/base/TextLines.h"
#include "model/rules/Wave.h"

#include <functional>

namespace ravelin {

struct WaveReading {
    WaveList list;
    std::vector<Fault> warnings;
};

/// Gives the id for an enemy's name, which comes in lower case, or throws a FileError.
using EnemyResolver = std::function<QString(const QString&)>;

/// Throws a FileError with every faulty line.
WaveReading readWaves(const std::vector<TextLine>& lines, const EnemyResolver& resolve);

std::vector<QString> toLines(const WaveList& list);
/// Takes any enemy name, so that a draft with an unknown enemy still opens.
void fromLines(const std::vector<TextLine>& lines, WaveList& list);

} // namespace ravelin
