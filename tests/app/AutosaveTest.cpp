// The autosave and its backup: when they are written, and how they serve after a kill.
#include "model/storage/Autosave.h"

#include "app/window/Termination.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "tests/app/FileSizeLimit.h"
#include "tests/runner/Player.h"
#include "views/menus/MainMenu.h"
#include "views/menus/ResultScreen.h"

#include <QLabel>
#include <QSignalSpy>

#include <csignal>

namespace ravelin {

class AutosaveTest : public QObject {
    Q_OBJECT

    static SaveFolder savesOf(const Player& player) {
        return Profile(player.profile.path()).saves();
    }

    static void awaitAutosave(Player& player) {
        QTest::qWait(1);
        player.settle();
    }

    static QString newestPath(Player& player) {
        awaitAutosave(player);
        const std::vector<SaveFolder::Entry> saves = savesOf(player).entries();
        return saves.empty() ? QString() : saves.front().path;
    }

    static QString storedChecksum(const QString& path) {
        return checksumOf(loadGame(path).state());
    }

    /// Leaves the game paused, with an autosave from the start of its first wave.
    static void startWaveOne(Player& player) {
        player.open("mill-road");
        player.press(Qt::Key_S);
        player.run(1);
        QVERIFY(!newestPath(player).isEmpty());
    }

    static void pauseAgain(Player& player) {
        player.screen().loop().setPaused(false);
        player.screen().loop().setPaused(true);
    }

    /// What a kill would leave of the saves, in the profile of a program that starts afresh.
    static void startFromRemains(Player& next, const Player& killed) {
        QDir(next.profile.path()).mkdir("saves");
        for (const QFileInfo& file : QDir(killed.profile.filePath("saves"))
                                         .entryInfoList({"*.rvsave", "*.backup"}, QDir::Files)) {
            next.profile.write("saves/" + file.fileName(), readFile(file.filePath()));
        }
        next.window.showMenu();
        next.settle();
    }

    static QStringList setAsideIn(const QString& folder) {
        return QDir(folder).entryList({"*.damaged-*"});
    }

private slots:
    void eachWaveAndEachPauseIsKeptWithTheOneBefore() {
        Player player;
        startWaveOne(player);
        const QString path = newestPath(player);
        const QString atWaveOne = storedChecksum(path);
        QCOMPARE(loadSummary(path).wave, 1);

        player.run(200);
        pauseAgain(player);
        QCOMPARE(storedChecksum(newestPath(player)), checksumOf(player.state()));
        QCOMPARE(storedChecksum(backupPathOf(path)), atWaveOne);

        player.run(200);
        player.press(Qt::Key_Escape);
        QCOMPARE(storedChecksum(newestPath(player)), checksumOf(player.state()));
        player.press(Qt::Key_Escape);

        while (player.state().wavesStarted < 2) {
            player.run(100);
        }
        QCOMPARE(loadSummary(newestPath(player)).wave, 2);
        QCOMPARE(savesOf(player).entries().size(), 1U);
    }

    void autosaveHoldsTheLatestMomentWhileLookingBack() {
        Player player;
        startWaveOne(player);
        player.run(400);
        const QString atPause = checksumOf(player.state());
        player.screen().model().seek(Ticks{50});
        pauseAgain(player);
        QCOMPARE(storedChecksum(newestPath(player)), atPause);

        player.run(200);
        const QString atShutdown = checksumOf(player.state());
        player.screen().model().seek(Ticks{100});
        player.window.keepUnsaved();
        QCOMPARE(storedChecksum(newestPath(player)), atShutdown);
        QCOMPARE(player.state().tick, Ticks{100});
    }

    void autosaveOfARunningGameShowsItsBoard() {
        Player player;
        player.open("mill-road");
        player.screen().loop().setPaused(false);
        QSignalSpy painted(&player.board(), &BoardView::painted);
        QVERIFY(painted.wait());
        player.press(Qt::Key_S);
        const QImage thumbnail = QImage::fromData(loadSummary(newestPath(player)).thumbnail);
        QCOMPARE(thumbnail.size(), QSize(320, 180));
        QVERIFY(player.screen().loop().isTicking());
    }

    void continueOffersTheGameAfterAKillAndGoesOnInItsFile() {
        Player killed;
        startWaveOne(killed);
        const QString kept = storedChecksum(newestPath(killed));
        Player next;
        startFromRemains(next, killed);
        next.click("continue");
        QCOMPARE(checksumOf(next.state()), kept);
        next.run(200);
        QVERIFY(next.window.close());
        QCOMPARE(savesOf(next).entries().size(), 1U);
        QCOMPARE(storedChecksum(newestPath(next)), checksumOf(next.state()));
    }

    void cutAutosaveIsSetAsideAndItsBackupServes_data() {
        QTest::addColumn<int>("percentLeft");
        QTest::newRow("empty") << 0;
        QTest::newRow("in the summary") << 1;
        QTest::newRow("near its end") << 99;
    }

    void cutAutosaveIsSetAsideAndItsBackupServes() {
        QFETCH(int, percentLeft);
        Player killed;
        startWaveOne(killed);
        const QString before = storedChecksum(newestPath(killed));
        killed.run(200);
        pauseAgain(killed);
        const QString path = newestPath(killed);
        const QByteArray cut = readFile(path).left(QFileInfo(path).size() * percentLeft / 100);
        writeFile(path, cut);

        Player next;
        startFromRemains(next, killed);
        next.click("continue");
        VERIFY_CONTAINS(next.text("text"), "damaged");
        next.click("ok");
        QCOMPARE(checksumOf(next.state()), before);
        const QDir saves(next.profile.filePath("saves"));
        QCOMPARE(readFile(saves.filePath(setAsideIn(saves.path()).at(0))), cut);
    }

    void failedAutosaveIsToldAndTriedAgain() {
        Player player;
        startWaveOne(player);
        const QString path = newestPath(player);
        const QByteArray before = readFile(path);
        player.run(200);
        {
            const FileSizeLimit limit(1000);
            pauseAgain(player);
            awaitAutosave(player);
        }
        QVERIFY(std::ranges::any_of(player.window.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("The autosave failed");
        }));
        QCOMPARE(readFile(path), before);
        QVERIFY(player.window.close());
        QCOMPARE(storedChecksum(path), checksumOf(player.state()));
    }

    void aShutdownKeepsTheGame() {
        Player player;
        startWaveOne(player);
        player.run(200);
        onTermination(&player.window, [&] { player.window.keepUnsaved(); });
        std::raise(SIGTERM);
        QTRY_COMPARE(storedChecksum(newestPath(player)), checksumOf(player.state()));
    }

    void wonGameIsNotOfferedAgain() {
        Player player;
        LevelOptions options;
        options.wavesFile = player.profile.write("waves.txt", "1,spawn,1,basic,10");
        player.open(player.profile.write("short.csv", "4,2,5\n0,3,0"), options);
        player.press(Qt::Key_S);
        player.run(1);
        QVERIFY(!newestPath(player).isEmpty());
        player.run(600);
        QVERIFY(player.window.close());
        QVERIFY(QDir(player.profile.filePath("saves")).entryList({"*.rvsave", "*.backup"}).empty());
        QCOMPARE(Profile(player.profile.path()).replays().entries().size(), 1U);
    }

    void twoCopiesOfOneGameKeepAFileEach() {
        const Scratch folder;
        const SaveFolder saves(folder.path());
        const std::array games{playedUntil("mill-road", Ticks{100}),
                               playedUntil("mill-road", Ticks{200})};
        const QString path = folder.filePath("auto-1.rvsave");
        saveGame(path, games[0]);
        Autosave first(saves);
        Autosave second(saves);
        first.takeOver(path);
        second.takeOver(path);
        first.write(games[1], "first", {});
        second.write(games[0], "second", {});
        QCOMPARE(saves.entries().size(), 2U);
        QCOMPARE(loadSummary(path).name, "first");
    }

    void anOldAutosaveWithADamagedEndOrANewerPartIsKept() {
        const Scratch folder;
        const Timeline game = playedUntil("mill-road", Ticks{100});
        const Node tree = treeOf(game, "old", {});
        QStringList kept{folder.write("auto-end.rvsave", encodeBinary(tree).chopped(1))};
        for (const char* part : {"level", "rules"}) {
            Node newer = tree;
            newer.find(part)->set("version", Node(std::int64_t{99}));
            kept << folder.write(QString("auto-%1.rvsave").arg(part), encodeBinary(newer));
        }
        const QString sound = folder.write("auto-whole.rvsave", encodeBinary(tree));
        QTest::qWait(20);
        for (int count = 0; count < Autosave::gamesKept; ++count) {
            Autosave(SaveFolder(folder.path())).write(game, "left", {});
        }
        QVERIFY(!QFileInfo::exists(sound));
        for (const QString& path : kept) {
            QVERIFY2(QFileInfo::exists(path), qPrintable(path));
        }
    }

    void onlyWholeAutosavesOfOldGamesAreDropped() {
        const Scratch folder;
        const SaveFolder saves(folder.path());
        const Timeline game = playedUntil("mill-road", Ticks{100});
        saves.save(SaveFolder::Slot::New, game, "named", {});
        const QString damaged = folder.write("auto-2.rvsave", "cut");
        Autosave running(saves);
        running.write(game, "running", {});
        QTest::qWait(20);
        for (int count = 0; count < Autosave::gamesKept + 3; ++count) {
            Autosave(saves).write(game, "left", {});
        }
        QStringList names;
        for (const SaveFolder::Entry& entry : saves.entries()) {
            names << (entry.path == damaged ? "damaged" : loadSummary(entry.path).name);
        }
        names.sort();
        QCOMPARE(names.join(u' '), "damaged left left left left left named running");
        QCOMPARE(QDir(folder.path()).entryList({"*.backup"}).size(), Autosave::gamesKept + 1);
    }
};

RAVELIN_SUITE(AutosaveTest)

} // namespace ravelin

#include "AutosaveTest.moc"
