#include "model/live/LevelDocument.h"

#include "model/live/Titles.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"

#include <QCryptographicHash>

namespace ravelin {

using namespace std::chrono_literals;

LevelDocument::LevelDocument(LevelModel& model, Profile profile)
    : m_model(model), m_profile(std::move(profile)) {
    adopt(std::make_unique<Recovery>(m_profile.recoveryFolder()));
    m_copyDue.setSingleShot(true);
    m_copyDue.setInterval(300ms);
    connect(&m_copyDue, &QTimer::timeout, this, &LevelDocument::keepCopy);
    const auto follow = [this] {
        if (!m_copyDue.isActive()) {
            m_copyDue.start();
        }
        emit changed();
    };
    connect(&model.history(), &QUndoStack::indexChanged, this, follow);
    connect(&model.history(), &QUndoStack::cleanChanged, this, follow);

    // Other programs save in several steps, often by replacing the file, so its folder is watched
    // too.
    m_diskSettled.setSingleShot(true);
    m_diskSettled.setInterval(200ms);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskSettled,
            qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty()) {
            m_diskSettled.start();
        }
    });
    connect(&m_diskSettled, &QTimer::timeout, this, &LevelDocument::lookAtDisk);
}

LevelDocument::~LevelDocument() {
    // The last edit may have been undone a moment ago.
    if (!isModified()) {
        m_recovery->discard();
    }
}

QString LevelDocument::path() const {
    return isLevelPath(m_source) ? m_source : QString();
}

QString LevelDocument::title() const {
    const bool goesByFile = m_model.committed().name.isEmpty() && !m_source.isEmpty();
    return goesByFile ? QFileInfo(m_source).completeBaseName() : titleOf(m_model.committed());
}

void LevelDocument::open(Level level, const QString& source, const LevelOptions& options) {
    m_model.reset(std::move(level));
    m_options = options;
    watch(source);
    // With options, what is shown is no longer what a level's own file holds.
    if (!path().isEmpty() && options != LevelOptions{}) {
        m_model.history().resetClean();
    }
    keepCopy();
}

void LevelDocument::reload(const Level& level) {
    m_model.edit(tr("Reload"), [&](Level& edited) { edited = level; });
    if (path().isEmpty() || m_options == LevelOptions{}) {
        m_model.history().setClean();
    }
}

void LevelDocument::recover(std::unique_ptr<Recovery> copy) {
    Recovery::Contents contents = copy->read();
    m_model.reset(std::move(contents.level));
    m_options = {};
    watch(contents.path);
    m_recovery->discard();
    adopt(std::move(copy));
    m_model.history().resetClean();
}

void LevelDocument::noteSaved(const QString& path) {
    m_options = {};
    watch(path);
    m_model.history().setClean();
    keepCopy();
}

void LevelDocument::abandon() {
    m_model.history().setClean();
    keepCopy();
}

void LevelDocument::adopt(std::unique_ptr<Recovery> copy) {
    m_recovery = std::move(copy);
    connect(m_recovery.get(), &Recovery::failed, this, &LevelDocument::recoveryFailed);
}

void LevelDocument::keepCopy() {
    m_copyDue.stop();
    if (isModified()) {
        m_recovery->write({m_model.committed(), path()});
    } else {
        m_recovery->discard();
    }
}

void LevelDocument::watch(const QString& source) {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories();
        !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    const QFileInfo file(source);
    m_source = file.isFile() && file.isNativePath() ? file.absoluteFilePath() : QString();
    if (!m_source.isEmpty()) {
        m_watcher.addPaths({m_source, file.absolutePath()});
        m_knownDigest = digestOnDisk();
        m_profile.noteRecent(m_source);
    }
    emit changed();
}

QByteArray LevelDocument::digestOnDisk() const {
    try {
        return QCryptographicHash::hash(readFile(m_source), QCryptographicHash::Md5);
    } catch (const FileError&) {
        // A file that is gone has nothing to reload.
        return m_knownDigest;
    }
}

void LevelDocument::lookAtDisk() {
    if (m_watcher.files().isEmpty() && QFileInfo(m_source).isFile()) {
        m_watcher.addPath(m_source);
    }
    if (const QByteArray digest = digestOnDisk(); digest != std::exchange(m_knownDigest, digest)) {
        // What is open now differs from the file, and must not be closed without a question.
        m_model.history().resetClean();
        emit changedOnDisk();
    }
}

} // namespace ravelin
