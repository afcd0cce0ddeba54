#include "model/storage/Files.h"

#include "model/base/FileError.h"
#include "model/base/Limits.h"
#include "model/base/Message.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace ravelin {
namespace {

void requireWithinLimit(const QString& path, qint64 size) {
    if (size > limits::fileBytes) {
        throw FileError(
            path, Message::tr("the file is past the limit of %1 MiB").arg(limits::fileBytes >> 20));
    }
}

/// A write that is cut short gives no cause. The next one fails, and does.
bool writeAll(QIODevice& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

std::unique_ptr<QFile> openFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw FileError(path, info.exists() ? Message::tr("not a regular file")
                                            : Message::tr("no such file"));
    }
    requireWithinLimit(path, info.size());
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw FileError(path, Message::tr("cannot be read: %1").arg(file->errorString()));
    }
    return file;
}

QByteArray readFile(const QString& path) {
    const std::unique_ptr<QFile> file = openFile(path);
    QByteArray bytes = file->read(file->size());
    if (file->error() != QFile::NoError) {
        throw FileError(path, Message::tr("cannot be read: %1").arg(file->errorString()));
    }
    return bytes;
}

QString readText(const QString& path) {
    const QByteArray bytes = readFile(path);
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    return decoder(bytes);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    requireWithinLimit(path, bytes.size());
    QSaveFile file(path);
    // Unbuffered, since in Qt 6.4 commit() ignores a failed last flush, and would put a cut file
    // over a good one.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) ||
        !file.commit()) {
        throw FileError(path, Message::tr("cannot be written: %1").arg(file.errorString()));
    }
}

} // namespace ravelin
