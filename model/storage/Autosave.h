// The save that a game in play keeps of itself, with the one before it as a backup.
#pragma once

#include "model/storage/SaveFolder.h"

#include <QLockFile>

namespace ravelin {

/// Each game has a file of its own, which no other game and no other running copy writes to.
class Autosave {
public:
    /// The autosaves of so many games are kept.
    static constexpr int gamesKept = 5;

    explicit Autosave(SaveFolder folder) : m_folder(std::move(folder)) {}

    /// Goes on in the file that the game was resumed from, if that is an autosave and is not in
    /// use.
    void takeOver(const QString& path);

    /// These two throw a FileError.
    void write(const Timeline& timeline, const QString& name, const QByteArray& thumbnail);
    void discard();

private:
    void dropOldGames() const;

    SaveFolder m_folder;
    /// Empty until there is a file.
    QString m_path;
    std::unique_ptr<QLockFile> m_claim;
};

/// If a save cannot be loaded and its backup can, sets it aside and puts the backup in its place.
/// Returns where the damaged one is now, or nothing. Throws a FileError.
QString restoreBackup(const QString& path);

} // namespace ravelin
