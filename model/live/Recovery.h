// Keeps a copy of unsaved edits on disk, so that they outlive a crash.
#pragma once

#include "model/level/Level.h"

#include <QDir>
#include <QFutureWatcher>
#include <QLockFile>

#include <memory>

namespace ravelin {

/// One copy, locked for as long as this lives, so that another running designer leaves it alone.
class Recovery : public QObject {
    Q_OBJECT
public:
    struct Contents {
        Level level;
        /// Where it was last saved, if anywhere.
        QString path;
    };

    /// A new copy, not yet written.
    explicit Recovery(const QDir& folder);
    /// Leaves the copy on disk: only `discard` removes it.
    ~Recovery() override;

    /// The newest copy whose designer is gone, or null.
    static std::unique_ptr<Recovery> abandonedIn(const QDir& folder);

    /// Throws a FileError, and sets the copy aside so that it is not offered again.
    Contents read() const;
    /// In the background.
    void write(Contents contents);
    void discard();

signals:
    void failed(const QString& reason);

private:
    explicit Recovery(const QString& path);

    QString m_path;
    std::unique_ptr<QLockFile> m_claim;
    QFutureWatcher<QString> m_writer;
};

} // namespace ravelin
