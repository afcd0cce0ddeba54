#include "model/live/SettingsFile.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/Safekeeping.h"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace ravelin {
namespace {

constexpr auto settingsVersionKey = "file/version";

const Format& settingsFormat() {
    static const Format format{QStringLiteral("ravelin-settings"), {}};
    return format;
}

/// QSettings 6.4 does not notice a full disk, and would put a cut file over a good one. So it
/// writes only a draft, which is whole if it has every key and ends with a line.
QByteArray iniOf(QVariantMap values) {
    values.insert(settingsVersionKey, qint64{settingsFormat().version()});
    const QTemporaryDir folder;
    QSettings draft(folder.filePath(QStringLiteral("draft.ini")), QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange()) {
        draft.setValue(key, value);
    }
    draft.sync();
    // Under its own name, it would be read from QSettings' cache.
    const QString path = folder.filePath(QStringLiteral("written.ini"));
    QByteArray bytes = QFile::rename(draft.fileName(), path) ? readFile(path) : QByteArray();
    if (!bytes.endsWith('\n') ||
        QSettings(path, QSettings::IniFormat).allKeys().size() != values.size()) {
        throw FileError(Message::tr("cannot be written: there is no room for a temporary file"));
    }
    return bytes;
}

void storeSettings(const QString& path, const QVariantMap& values) {
    inFile(path, [&] { writeFile(path, iniOf(values)); });
}

} // namespace

SettingsFile::Contents SettingsFile::read() const {
    if (!QFileInfo::exists(m_path)) {
        return {};
    }
    // QSettings would take a file that it cannot read for an empty one.
    openFile(m_path);
    const QSettings file(m_path, QSettings::IniFormat);
    Contents stored;
    for (const QString& key : file.allKeys()) {
        stored.values.insert(key, file.value(key));
    }
    const std::int64_t version = std::max(stored.values.take(settingsVersionKey).toLongLong(), 1LL);
    inFile(m_path, [&] { settingsFormat().open(Node(Node::Record{{"version", Node(version)}})); });
    if (file.status() != QSettings::NoError) {
        stored.setAsideAs = setAside(m_path);
        storeSettings(m_path, stored.values);
    }
    return stored;
}

void SettingsFile::change(const QVariantMap& changes) const {
    const auto lock = lockForChange(m_path);
    QVariantMap values = read().values;
    values.insert(changes);
    values.removeIf([](QVariantMap::iterator entry) { return !entry->isValid(); });
    storeSettings(m_path, values);
}

} // namespace ravelin
