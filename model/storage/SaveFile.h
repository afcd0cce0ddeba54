// A match as a *.rvsave file. It embeds its level and rule set, and so outlives both.
#pragma once

#include "model/history/Match.h"

namespace ravelin {

/// What a list of saves shows. It comes first in the file.
struct SaveSummary {
    QString name;
    QString level;
    int wave = 0;
    /// 0 in a siege.
    int waveCount = 0;
    Lives lives;
    Money money;
    /// A PNG, or empty.
    QByteArray thumbnail;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &SaveSummary::name),          field("level", &SaveSummary::level),
            field("wave", &SaveSummary::wave),          field("waveCount", &SaveSummary::waveCount),
            field("lives", &SaveSummary::lives),        field("money", &SaveSummary::money),
            field("thumbnail", &SaveSummary::thumbnail)};
    }
};

bool isSavePath(const QString& path);

Node treeOf(const Match& match, const QString& name = {}, const QByteArray& thumbnail = {});
/// Throws a FileError, as the other readers and the writer here do.
Match matchFrom(Node tree);

void saveMatch(const QString& path, const Match& match, const QString& name = {},
               const QByteArray& thumbnail = {});
Match loadMatch(const QString& path);
SaveSummary loadSummary(const QString& path);

/// The tree as it stands in the file, whatever its version.
Node loadSaveTree(const QString& path);

} // namespace ravelin
