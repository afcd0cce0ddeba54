#include "model/storage/SaveFolder.h"

#include <QDir>
#include <QUuid>

namespace ravelin {

QString SaveFolder::pathOf(Slot slot) const {
    QString stem = slot == Slot::Quick ? QStringLiteral("quick") : QStringLiteral("auto");
    if (slot == Slot::New) {
        stem = QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-") +
               QUuid::createUuid().toString(QUuid::Id128).left(8);
    }
    return QDir(m_path).filePath(stem + QStringLiteral(".rvsave"));
}

void SaveFolder::save(Slot slot, const Match& match, const QString& name,
                      const QByteArray& thumbnail) const {
    // If this fails, so does the write, which says why.
    QDir().mkpath(m_path);
    saveMatch(pathOf(slot), match, name, thumbnail);
}

std::vector<SaveFolder::Entry> SaveFolder::entries() const {
    std::vector<Entry> found;
    for (const QFileInfo& file :
         QDir(m_path).entryInfoList({QStringLiteral("*.rvsave")}, QDir::Files, QDir::Time)) {
        found.push_back({file.filePath(), file.lastModified()});
    }
    return found;
}

} // namespace ravelin
