#include "model/storage/Safekeeping.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

#include <QDateTime>
#include <QDir>

#include <csignal>

namespace ravelin {
namespace {

std::unique_ptr<QLockFile> newLockFor(const QString& path) {
    QFileInfo(path).dir().mkpath(QStringLiteral("."));
    return std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
}

} // namespace

QString backupPathOf(const QString& path) {
    return path + QStringLiteral(".backup");
}

QString setAside(const QString& path) {
    QString aside = path + QStringLiteral(".damaged-") +
                    QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmsszzz");
    return inFile(path, [&] {
        if (QFile file(path); !file.rename(aside)) {
            throw FileError(
                Message::tr("is damaged, and cannot be set aside: %1").arg(file.errorString()));
        }
        return aside;
    });
}

std::unique_ptr<QLockFile> lockForChange(const QString& path) {
    std::unique_ptr<QLockFile> lock = newLockFor(path);
    lock->tryLock(std::chrono::seconds(2));
    return lock;
}

std::unique_ptr<QLockFile> claim(const QString& path) {
    std::unique_ptr<QLockFile> lock = newLockFor(path);
    lock->setStaleLockTime(0);
    // On a full disk no lock can be written, and that must not keep anybody from their file.
    const bool isTaken = !lock->tryLock() && lock->error() == QLockFile::LockFailedError;
    return isTaken ? nullptr : std::move(lock);
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace ravelin
