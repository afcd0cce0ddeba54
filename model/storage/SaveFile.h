// Games as files: a *.rvsave is played on, and a *.rvreplay is watched from its start. Both hold
// the history, and embed the level and rule set, so that they outlive both.
#pragma once

#include "model/history/Timeline.h"

namespace ravelin {

/// What a list of saves or replays shows. It comes first in the file.
struct SaveSummary {
    QString name;
    QString level;
    int wave = 0;
    /// 0 in a siege.
    int waveCount = 0;
    Lives lives;
    Money money;
    Outcome outcome = Outcome::Running;
    int rewinds = 0;
    /// A PNG, or empty.
    QByteArray thumbnail;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &SaveSummary::name),          field("level", &SaveSummary::level),
            field("wave", &SaveSummary::wave),          field("waveCount", &SaveSummary::waveCount),
            field("lives", &SaveSummary::lives),        field("money", &SaveSummary::money),
            field("outcome", &SaveSummary::outcome),    field("rewinds", &SaveSummary::rewinds),
            field("thumbnail", &SaveSummary::thumbnail)};
    }
};

bool isSavePath(const QString& path);
bool isReplayPath(const QString& path);
inline bool isGamePath(const QString& path) {
    return isSavePath(path) || isReplayPath(path);
}

/// Of its latest moment and its history.
Node treeOf(const Timeline& timeline, const QString& name = {}, const QByteArray& thumbnail = {});
/// Wound to its latest moment. Throws a FileError, as the other readers and the writer here do.
Timeline timelineFrom(Node tree);

/// A save holds the moment that the timeline is wound to, and a replay all of it.
void saveGame(const QString& path, const Timeline& timeline, const QString& name = {},
              const QByteArray& thumbnail = {});
/// A replay comes wound to its start.
Timeline loadGame(const QString& path);
SaveSummary loadSummary(const QString& path);
/// Throws if the file is damaged or from a newer release, at a fraction of the cost of loading it.
void verifySave(const QString& path);

/// The tree as it stands in the file, whatever its version.
Node loadSaveTree(const QString& path);

} // namespace ravelin
