// Waves in the waves.txt format: `wave,spawn,count,enemy,interval-ms[,start]` or `wave,delay,ms`.
#pragma once

#include "model/base/TextLines.h"
#include "model/rules/Wave.h"

namespace ravelin {

struct WaveReading {
    struct Mention {
        QString name;
        int line = 0;
    };

    WaveList list;
    /// Each enemy's name, in lower case, where it is first used.
    std::vector<Mention> enemies;
    std::vector<Fault> warnings;
};

/// Takes any enemy name. Throws a FileError with every faulty line, or if there is no event.
WaveReading readWaves(const std::vector<TextLine>& lines);

std::vector<QString> toLines(const WaveList& list);
void fromLines(const std::vector<TextLine>& lines, WaveList& list);

} // namespace ravelin
