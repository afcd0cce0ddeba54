#include "model/storage/SaveFolder.h"

#include "model/base/FileError.h"
#include "model/storage/Safekeeping.h"

#include <QDir>
#include <QUuid>

namespace ravelin {
namespace {

constexpr QLatin1StringView autosavePrefix("auto-");

QString newSaveName() {
    return QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-") +
           QUuid::createUuid().toString(QUuid::Id128).left(8) + QStringLiteral(".rvsave");
}

} // namespace

QString SaveFolder::pathOf(Slot slot) const {
    return QDir(m_path).filePath(slot == Slot::Quick ? QStringLiteral("quick.rvsave")
                                                     : newSaveName());
}

QString SaveFolder::newAutosavePath() const {
    return QDir(m_path).filePath(autosavePrefix + newSaveName());
}

bool SaveFolder::isAutosave(const QString& path) const {
    const QFileInfo file(path);
    return file.fileName().startsWith(autosavePrefix) && file.dir() == QDir(m_path);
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

void SaveFolder::remove(const QString& path) {
    if (QFile file(path); !file.remove()) {
        throw FileError(file.errorString());
    }
    QFile::remove(backupPathOf(path));
}

std::vector<SaveFolder::Entry> SaveFolder::entries() const {
    std::vector<Entry> found;
    for (const QFileInfo& file :
         QDir(m_path).entryInfoList({"*.rvsave", "*.rvreplay"}, QDir::Files, QDir::NoSort)) {
        found.push_back({file.filePath(), file.lastModified().toUTC()});
    }
    // QDir would work out both local times anew for each comparison.
    std::ranges::sort(found, std::greater(),
                      [](const Entry& entry) { return std::tie(entry.modified, entry.path); });
    return found;
}

} // namespace ravelin
