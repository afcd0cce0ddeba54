// What the files that the game keeps for its player have in common: backups, locks, and a place
// for what is damaged.
#pragma once

#include <QLockFile>

#include <memory>

namespace ravelin {

QString backupPathOf(const QString& path);

/// Renames a damaged file, so that nothing overwrites it, and returns its new path. Throws a
/// FileError.
QString setAside(const QString& path);

/// Makes the folder, and waits a moment for another running copy to finish its change of the file.
/// If either fails, so does the write that follows, which says why.
[[nodiscard]] std::unique_ptr<QLockFile> lockForChange(const QString& path);

/// Holds a file for as long as the lock or its process lives. Null if another has it already.
[[nodiscard]] std::unique_ptr<QLockFile> claim(const QString& path);

/// Has a write past the system's limit on file size fail, where it would end the process.
void surviveFileSizeLimit();

} // namespace ravelin
