// Turns whatever a user names, with their options, into a scenario or a match. The window and the
// command line both open files through here.
#pragma once

#include "model/history/Match.h"

#include <QCommandLineParser>

namespace ravelin {

/// Each replaces what the level itself says.
struct LevelOptions {
    QString wavesFile;
    /// A shipped set's name, or a path.
    QString rules;
    std::optional<Mode> mode;
    std::optional<Difficulty> difficulty;
    std::optional<Money> money;
    std::optional<Lives> lives;

    bool operator==(const LevelOptions&) const = default;

    static void addTo(QCommandLineParser& parser);
    /// Throws a FileError for a value that makes no sense.
    static LevelOptions from(const QCommandLineParser& parser);
};

struct OpenedLevel {
    /// It may be unplayable.
    std::shared_ptr<const Scenario> scenario;
    /// What was odd about the files, each as `file:line: cause`.
    QStringList warnings;
};

/// `source` is a path or the id of a shipped level. Throws a FileError.
OpenedLevel openLevel(const QString& source, const LevelOptions& options = {});

/// Loads a save. It holds its own level and rules, so options are refused.
Match openSave(const QString& path, const LevelOptions& options);

} // namespace ravelin
