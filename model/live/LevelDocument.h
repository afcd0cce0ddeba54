// Ties the edited level to files: where it came from, where it saves, and its recovery copy.
#pragma once

#include "model/exchange/LevelOptions.h"
#include "model/live/LevelModel.h"
#include "model/live/Profile.h"
#include "model/live/Recovery.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ravelin {

class LevelDocument : public QObject {
    Q_OBJECT
public:
    LevelDocument(LevelModel& model, Profile profile);
    ~LevelDocument() override;

    /// Where Save writes. Empty for a new level, a shipped one or a foreign file, none of which is
    /// ever overwritten.
    QString path() const;
    /// The file that was opened or last saved, or empty, and the options that open it again.
    const QString& source() const { return m_source; }
    const LevelOptions& options() const { return m_options; }
    /// The level's name, or else its file's.
    QString title() const;
    bool isModified() const { return !m_model.history().isClean(); }

    void open(Level level, const QString& source = {}, const LevelOptions& options = {});
    /// The same file once more, as one step that can be undone.
    void reload(const Level& level);
    /// Takes an abandoned copy over. It may throw a FileError.
    void recover(std::unique_ptr<Recovery> copy);
    /// After the committed level has been written there.
    void noteSaved(const QString& path);
    /// After an export, which may have gone to the very file that is being watched.
    void noteOwnWrite() { m_knownDigest = digestOnDisk(); }
    /// Gives the unsaved edits up.
    void abandon();

signals:
    /// Its name, file or modified mark.
    void changed();
    void changedOnDisk();
    void recoveryFailed(const QString& reason);

private:
    void adopt(std::unique_ptr<Recovery> copy);
    void watch(const QString& source);
    QByteArray digestOnDisk() const;
    void lookAtDisk();
    void keepCopy();

    LevelModel& m_model;
    Profile m_profile;
    QString m_source;
    LevelOptions m_options;
    QByteArray m_knownDigest;
    QFileSystemWatcher m_watcher;
    QTimer m_diskSettled;
    std::unique_ptr<Recovery> m_recovery;
    QTimer m_copyDue;
};

} // namespace ravelin
