// The player's saved games or replays: one folder of files whose names the game chooses.
#pragma once

#include "model/storage/SaveFile.h"

#include <QDateTime>

namespace ravelin {

class SaveFolder {
public:
    enum class Slot { Quick, New };

    struct Entry {
        QString path;
        QDateTime modified;
    };

    explicit SaveFolder(QString path) : m_path(std::move(path)) {}

    /// `New` gives a path that is not yet taken, as the next does.
    QString pathOf(Slot slot) const;
    QString newAutosavePath() const;
    bool isAutosave(const QString& path) const;

    /// Throws a FileError.
    void save(Slot slot, const Timeline& timeline, const QString& name,
              const QByteArray& thumbnail) const;

    /// A game that is not over replaces its own earlier replay. Throws a FileError.
    void record(const Timeline& timeline, const QString& name, const QByteArray& thumbnail) const;

    /// With its backup. Throws a FileError.
    static void remove(const QString& path);

    /// Newest first.
    std::vector<Entry> entries() const;

private:
    QString m_path;
};

} // namespace ravelin
