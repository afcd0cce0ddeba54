// Each kind of file is replaced while the process dies or the disk fills. RAVELIN_KILLS sets how
// often each is killed.
#include "model/exchange/Export.h"
#include "model/live/Profile.h"
#include "model/live/Recovery.h"
#include "model/storage/Autosave.h"
#include "model/storage/Files.h"
#include "tests/app/FileSizeLimit.h"
#include "tests/runner/Suite.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>
#include <QThreadPool>

#include <csignal>
#include <sys/mount.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ravelin {

class WritesTest : public QObject {
    Q_OBJECT

    /// Writes the old contents or the new ones to a path, and throws a FileError if it cannot.
    using Writer = std::function<void(const QString& path, bool isNew)>;

    static Level levelFor(bool isNew) {
        Level level = levelOf("S#E", isNew ? "1,spawn,9,fast,500" : "1,spawn,5,basic,900");
        level.tiles = roughTiles(90, 90, isNew ? 2 : 1, 10);
        return level;
    }

    static void writeRecovery(const QString& path, bool isNew) {
        if (!QFileInfo::exists(path)) {
            writeFile(path, {});
        }
        QString failure;
        const std::unique_ptr<Recovery> copy = Recovery::abandonedIn(QFileInfo(path).dir());
        connect(copy.get(), &Recovery::failed, [&](const QString& reason) { failure = reason; });
        copy->write({levelFor(isNew), {}});
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents();
        if (!failure.isEmpty()) {
            throw FileError(failure);
        }
    }

    std::map<QString, Writer> writers() const {
        const Writer level = [](const QString& path, bool isNew) {
            exportLevel(path, levelFor(isNew));
        };
        const Writer game = [this](const QString& path, bool isNew) {
            saveGame(path, m_games.at(isNew));
        };
        return {{"level.ravelin", level},
                {"map.csv", level},
                {"map.tmx", level},
                {"waves.txt", [](const QString& path,
                                 bool isNew) { exportWaves(path, levelFor(isNew).waves.waves); }},
                {"game.rvsave", game},
                {"game.rvreplay", game},
                {"auto-1.rvsave",
                 [this](const QString& path, bool isNew) {
                     Autosave autosave{SaveFolder(QFileInfo(path).path())};
                     autosave.takeOver(path);
                     autosave.write(m_games.at(isNew), {}, {});
                 }},
                {"campaign.rvprogress",
                 [](const QString& path, bool isNew) {
                     ProgressFile(path).add({isNew ? "second" : "first", {}, 1, {}, {}, false});
                 }},
                {"settings.ini",
                 [](const QString& path, bool isNew) {
                     SettingsFile(path).change({{isNew ? "sound/music" : "sound/effects", 5}});
                 }},
                {"recovery.json", writeRecovery}};
    }

    /// The kind of file in the current row, with its bytes before and after a change.
    struct Change {
        QString name;
        Writer write;
        QByteArray before;
        QByteArray after;
        qint64 micros = 0;
    };

    Change currentChange() const {
        const QString name = QTest::currentDataTag();
        Change change{name, writers().at(name), {}, {}, 0};
        const Scratch folder;
        const QString path = folder.filePath(name);
        change.write(path, false);
        change.before = readFile(path);
        QElapsedTimer clock;
        clock.start();
        change.write(path, true);
        change.micros = clock.nsecsElapsed() / 1000;
        change.after = readFile(path);
        return change;
    }

    /// Kills a child process so long after it has begun `work`. False if it was done by then.
    static bool killDuring(const std::function<void()>& work, qint64 micros) {
        // A child has none of its parent's threads.
        QThreadPool::globalInstance()->waitForDone();
        std::array<int, 2> ready{};
        const pid_t child = pipe(ready.data()) == 0 ? fork() : -1;
        if (child < 0) {
            qFatal("no child process could be started");
        }
        if (child == 0) {
            close(ready[1]);
            _exit(errorOf(work).isEmpty() ? 0 : 1);
        }
        close(ready[1]);
        char nothing = 0;
        [[maybe_unused]] const ssize_t end = read(ready[0], &nothing, 1);
        close(ready[0]);
        QThread::usleep(micros);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status);
    }

    static void verifyRefused(const Change& change, const QString& path) {
        const QString error = errorOf([&] { change.write(path, true); });
        VERIFY_CONTAINS(error, change.name + ": cannot be written");
        QVERIFY2(!error.contains("Unknown error"), qPrintable(error));
        QCOMPARE(readFile(path), change.before);
    }

    void addKinds() const {
        QTest::addColumn<bool>("unused");
        for (const auto& [name, write] : writers()) {
            QTest::newRow(qPrintable(name)) << false;
        }
    }

    std::vector<Timeline> m_games;

private slots:
    void initTestCase() {
        m_games = {playedUntil("mill-road", Ticks{300}), playedUntil("mill-road", Ticks{3000})};
    }

    void killLeavesTheOldFileOrTheNew_data() { addKinds(); }
    void killLeavesTheOldFileOrTheNew() {
        const Change change = currentChange();
        QVERIFY(change.before != change.after);
        const int wanted = qEnvironmentVariable("RAVELIN_KILLS", "50").toInt();
        const Scratch temporaries;
        qputenv("TMPDIR", temporaries.path().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("TMPDIR"); });
        QRandomGenerator random(1);
        int replaced = 0;
        qint64 longest = change.micros;
        for (int kills = 0; kills < wanted;) {
            const Scratch folder;
            const QString path = folder.write(change.name, change.before);
            const bool wasKilled =
                killDuring([&] { change.write(path, true); }, random.bounded(longest + 1));
            // The delays follow the time that a write takes, so that they reach to its very end.
            longest += wasKilled ? longest / 30 : -longest / 4;
            kills += wasKilled;
            const QByteArray found = readFile(path);
            QVERIFY(found == change.after || (wasKilled && found == change.before));
            replaced += wasKilled && found == change.after;
            if (const QString backup = backupPathOf(path); QFileInfo::exists(backup)) {
                QVERIFY(readFile(backup) == change.before || readFile(backup) == change.after);
            }
        }
        qInfo("%d kills, of which %d left the new file", wanted, replaced);
    }

    void sizeLimitIsToldAndLeavesTheOldFile_data() { addKinds(); }
    void sizeLimitIsToldAndLeavesTheOldFile() {
        const Change change = currentChange();
        const Scratch folder;
        const QString path = folder.write(change.name, change.before);
        const qsizetype size = change.after.size();
        for (const qsizetype bytes : {qsizetype{0}, size / 7, size / 2, size - 2}) {
            const FileSizeLimit limit(bytes);
            verifyRefused(change, path);
        }
        change.write(path, true);
        QCOMPARE(readFile(path), change.after);
    }

    void fullDiskIsToldAndLeavesTheOldFile_data() { addKinds(); }
    void fullDiskIsToldAndLeavesTheOldFile() {
#ifdef Q_OS_LINUX
        const Change change = currentChange();
        const Scratch disk;
        const QByteArray place = disk.path().toUtf8();
        QThreadPool::globalInstance()->waitForDone();
        if (unshare(CLONE_NEWNS) != 0 || mount("", "/", "", MS_REC | MS_PRIVATE, nullptr) != 0 ||
            mount("small", place, "tmpfs", 0, "size=256k") != 0) {
            QSKIP("only root can mount a small disk");
        }
        const auto unmount = qScopeGuard([&] { umount(place); });
        const QString path = disk.write(change.name, change.before);
        QFile filler(disk.filePath("filler"));
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        QVERIFY(filler.write(QByteArray(1 << 20, 'x')) < 1 << 20);
        verifyRefused(change, path);
        QVERIFY(filler.remove());
        change.write(path, true);
        QCOMPARE(readFile(path), change.after);
#else
        QSKIP("only Linux can mount a small disk");
#endif
    }
};

RAVELIN_SUITE(WritesTest)

} // namespace ravelin

#include "WritesTest.moc"
