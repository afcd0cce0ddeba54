#include "model/storage/Autosave.h"

#include "model/base/FileError.h"
#include "model/storage/Files.h"
#include "model/storage/Safekeeping.h"

#include <QFileInfo>

#include <ranges>

namespace ravelin {
namespace {

bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

void Autosave::takeOver(const QString& path) {
    if (m_folder.isAutosave(path)) {
        m_claim = claim(path);
        m_path = m_claim ? path : QString();
    }
}

void Autosave::write(const Timeline& timeline, const QString& name, const QByteArray& thumbnail) {
    if (m_path.isEmpty()) {
        m_path = m_folder.newAutosavePath();
        m_claim = claim(m_path);
    }
    const bool isFirst = !QFileInfo::exists(m_path);
    const QByteArray before = isFirst ? QByteArray() : readFile(m_path);
    saveGame(m_path, timeline, name, thumbnail);
    writeFile(backupPathOf(m_path), isFirst ? readFile(m_path) : before);
    if (isFirst) {
        dropOldGames();
    }
}

void Autosave::discard() {
    if (QFileInfo::exists(m_path)) {
        SaveFolder::remove(m_path);
    }
}

void Autosave::dropOldGames() const {
    std::vector<SaveFolder::Entry> games = m_folder.entries();
    std::erase_if(games, [this](const auto& entry) { return !m_folder.isAutosave(entry.path); });
    for (const SaveFolder::Entry& game : games | std::views::drop(gamesKept)) {
        // One that is damaged, or from a newer release, is left for its owner to look at.
        if (const auto unused = claim(game.path);
            unused && succeeds([&] { verifySave(game.path); })) {
            succeeds([&] { SaveFolder::remove(game.path); });
        }
    }
}

QString restoreBackup(const QString& path) {
    const QString backup = backupPathOf(path);
    if (!QFileInfo::exists(path) || !succeeds([&] { loadGame(backup); }) ||
        succeeds([&] { loadGame(path); })) {
        return {};
    }
    QString aside = setAside(path);
    // Unlike a copy, this needs no room on the disk.
    QFile::rename(backup, path);
    return aside;
}

} // namespace ravelin
