#include "model/live/Profile.h"

#include "model/base/FileError.h"
#include "model/storage/LevelFile.h"

#include <QDebug>

namespace ravelin {

QDir Profile::subfolder(const QString& name) const {
    m_folder.mkpath(name);
    return m_folder.filePath(name);
}

// These two only save some typing, which is no reason to fail an open or a save. What is wrong with
// the file is told when the preferences in it are read or changed.
QVariant Profile::setting(const char* name) const {
    try {
        return settings().read().values.value(name);
    } catch (const FileError&) {
        return {};
    }
}

void Profile::setSetting(const char* name, const QVariant& value) const {
    try {
        settings().change({{name, value}});
    } catch (const FileError& error) {
        qWarning().noquote() << error.text();
    }
}

QStringList Profile::ownLevels() const {
    QStringList paths = recentFiles();
    paths.removeIf([](const QString& path) { return !isLevelPath(path); });
    for (const QFileInfo& file :
         levelsFolder().entryInfoList({"*.ravelin"}, QDir::Files, QDir::Time)) {
        paths << file.absoluteFilePath();
    }
    paths.removeDuplicates();
    return paths;
}

QStringList Profile::recentFiles() const {
    QStringList paths = setting("recentFiles").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void Profile::noteRecent(const QString& path) const {
    constexpr qsizetype most = 30;
    QStringList paths =
        QStringList{QFileInfo(path).absoluteFilePath()} + setting("recentFiles").toStringList();
    paths.removeDuplicates();
    setSetting("recentFiles", paths.mid(0, most));
}

Mapping Profile::rememberedMapping(bool isTiled) const {
    Mapping mapping;
    const QVariantMap tiles = setting(isTiled ? "gids" : "symbols").toMap();
    for (auto entry = tiles.begin(); entry != tiles.end(); ++entry) {
        if (const std::optional<Tile> tile = valueNamed<Tile>(entry->toString())) {
            mapping.tiles.insert(entry.key(), *tile);
        }
    }
    const QVariantMap enemies = setting("enemies").toMap();
    for (auto entry = enemies.begin(); entry != enemies.end(); ++entry) {
        mapping.enemies.insert(entry.key(), entry->toString());
    }
    return mapping;
}

void Profile::remember(const Mapping& mapping, bool isTiled) const {
    const char* const name = isTiled ? "gids" : "symbols";
    QVariantMap tiles = setting(name).toMap();
    for (auto entry = mapping.tiles.begin(); entry != mapping.tiles.end(); ++entry) {
        tiles.insert(entry.key(), nameOf(*entry));
    }
    setSetting(name, tiles);
    QVariantMap enemies = setting("enemies").toMap();
    for (auto entry = mapping.enemies.begin(); entry != mapping.enemies.end(); ++entry) {
        enemies.insert(entry.key(), *entry);
    }
    setSetting("enemies", enemies);
}

} // namespace ravelin
