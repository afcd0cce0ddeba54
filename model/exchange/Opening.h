// Turns what a user names, with their options, into something to play.
#pragma once

#include "model/exchange/Import.h"
#include "model/history/Timeline.h"

namespace ravelin {

struct OpenedLevel {
    /// It may be unplayable.
    std::shared_ptr<const Scenario> scenario;
    /// What was odd about the files, each as `file:line: cause`.
    QStringList warnings;
};

/// `source` is a path or the id of a shipped level. All of these throw a FileError.
OpenedLevel openLevel(const QString& source, const LevelOptions& options = {});

/// Loads a save or a replay. It holds its own level and rules, so options are refused.
Timeline openGame(const QString& path, const LevelOptions& options);

/// Levels to be played one after another.
struct Series {
    QStringList sources;
    LevelOptions options;
};

enum class FileKind { Map, Waves, Rules, Folder };

FileKind kindOfFile(const QString& source);

/// A map is played alone, and waves or a rule set on the first shipped level. A folder is read as
/// Shadow Defend does: 1.tmx, 2.tmx and so on, with one waves.txt and that game's rules.
Series seriesOf(const QString& source, LevelOptions options);

} // namespace ravelin
