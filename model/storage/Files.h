// The only functions that open users' files. They throw a FileError that names the file.
#pragma once

#include <QFile>

#include <memory>

namespace ravelin {

/// Refuses what is not a regular file within the size limit.
std::unique_ptr<QFile> openFile(const QString& path);
QByteArray readFile(const QString& path);
/// UTF-8, unless a byte-order mark says otherwise.
QString readText(const QString& path);

/// Afterwards the file is whole: the new one, or on failure the old one.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace ravelin
