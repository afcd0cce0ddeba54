#include "model/storage/SaveFolder.h"

#include <QDir>
#include <QUuid>

namespace ravelin {

QString SaveFolder::pathOf(Slot slot) const {
    const auto named = [this](const QString& stem) {
        return QDir(m_path).filePath(stem + QStringLiteral(".rvsave"));
    };
    if (slot == Slot::Quick) {
        return named("quick");
    }
    if (slot == Slot::New) {
        return named(QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-") +
                     QUuid::createUuid().toString(QUuid::Id128).left(8));
    }
    return std::ranges::min(
        {named("auto-1"), named("auto-2"), named("auto-3")}, {}, [](const QString& path) {
            return QFileInfo::exists(path) ? QFileInfo(path).lastModified().toMSecsSinceEpoch() : 0;
        });
}

void SaveFolder::save(Slot slot, const Timeline& timeline, const QString& name,
                      const QByteArray& thumbnail) const {
    // If this fails, so does the write, which says why.
    QDir().mkpath(m_path);
    saveGame(pathOf(slot), timeline, name, thumbnail);
}

void SaveFolder::record(const Timeline& timeline, const QString& name,
                        const QByteArray& thumbnail) const {
    const State& latest = timeline.latest().state();
    const QString stem = latest.outcome == Outcome::Running
                             ? timeline.history().snapshots.front().checksum
                             : checksumOf(latest);
    QDir().mkpath(m_path);
    saveGame(QDir(m_path).filePath(stem.toLatin1().toPercentEncoding() + ".rvreplay"), timeline,
             name, thumbnail);
}

std::vector<SaveFolder::Entry> SaveFolder::entries() const {
    std::vector<Entry> found;
    for (const QFileInfo& file :
         QDir(m_path).entryInfoList({"*.rvsave", "*.rvreplay"}, QDir::Files, QDir::NoSort)) {
        found.push_back({file.filePath(), file.lastModified().toUTC()});
    }
    // QDir would work out both local times anew for each comparison.
    std::ranges::sort(found, std::greater(), &Entry::modified);
    return found;
}

} // namespace ravelin
