// What a user may say about a level besides naming it. Each option replaces what the level says.
#pragma once

#include "model/exchange/Mapping.h"
#include "model/level/Level.h"

#include <QCommandLineParser>

namespace ravelin {

struct LevelOptions {
    QString wavesFile;
    /// A shipped set's name, or a path.
    QString rules;
    std::optional<Mode> mode;
    std::optional<Difficulty> difficulty;
    std::optional<Money> money;
    std::optional<Lives> lives;
    Mapping mapping;

    bool operator==(const LevelOptions&) const = default;

    static void addTo(QCommandLineParser& parser);
    /// Throws a FileError for a value that makes no sense.
    static LevelOptions from(const QCommandLineParser& parser);
};

} // namespace ravelin
