// What follows what in the window: starting, pausing, saving, loading and ending a game.
#include "model/storage/Files.h"
#include "tests/runner/Player.h"
#include "views/menus/MainMenu.h"
#include "views/menus/PauseMenu.h"
#include "views/menus/ResultScreen.h"
#include "views/play/Callout.h"

#include <QDateTime>
#include <QPushButton>
#include <QWindow>

namespace ravelin {

class WindowTest : public QObject {
    Q_OBJECT

    static constexpr Cell pad{13, 4};

    static void playIntoWaveOne(Player& player) {
        player.open("mill-road");
        player.press(Qt::Key_1);
        player.click(pad);
        player.press(Qt::Key_S);
        player.run(200);
    }

    static SaveFolder savesOf(const Player& player) {
        return SaveFolder(player.profile.filePath("saves"));
    }

private slots:
    void menuStartsALevelAtTheChosenDifficulty() {
        Player player;
        QVERIFY(shown(player.window, "continue") == nullptr);
        player.click("campaign");
        player.click("hard");
        player.click("play");
        QCOMPARE(player.game().scenario->level().name, "Mill Road");
        QCOMPARE(player.game().scenario->difficulty(), Difficulty::Hard);
    }

    void namedSaveResumesInMidWave() {
        Player player;
        playIntoWaveOne(player);
        const QString saved = checksumOf(player.state());
        player.click("menu");
        player.click("save");
        player.type("Sell 1 <b>");
        player.press(Qt::Key_Return);
        const SaveSummary summary = loadSummary(savesOf(player).entries().at(0).path);
        QCOMPARE(summary.name, "Sell 1 <b>");
        QVERIFY(!QImage::fromData(summary.thumbnail).isNull());

        player.run(200);
        player.click("load");
        player.click("load");
        QCOMPARE(checksumOf(player.state()), saved);
        QVERIFY(player.screen().loop().isPaused());
    }

    void quickLoadAndRestartCloseATowersDialog() {
        Player player;
        playIntoWaveOne(player);
        player.press(Qt::Key_F5);
        const QString saved = checksumOf(player.state());
        player.run(100);
        player.click(pad);
        player.press(Qt::Key_F9);
        QVERIFY(shown<Callout>(player.window) == nullptr);
        QCOMPARE(checksumOf(player.state()), saved);

        player.click(pad);
        player.click("menu");
        player.click("restart");
        QVERIFY(shown<Callout>(player.window) == nullptr);
        QVERIFY(player.state().towers.empty());
    }

    void damagedSaveLeavesTheRunningGameAlone() {
        Player player;
        playIntoWaveOne(player);
        player.press(Qt::Key_F5);
        const QString path = savesOf(player).pathOf(SaveFolder::Slot::Quick);
        writeFile(path, readFile(path).chopped(100));
        player.run(50);
        const QString running = checksumOf(player.state());
        player.press(Qt::Key_F9);
        VERIFY_CONTAINS(player.text("text"), "quick.rvsave: the file is damaged");
        player.click("ok");
        QCOMPARE(checksumOf(player.state()), running);
    }

    void leavingKeepsTheGameAndContinueSkipsADamagedSave() {
        Player player;
        playIntoWaveOne(player);
        const QString left = checksumOf(player.state());
        player.press(Qt::Key_Escape);
        player.click("home");
        QFile newer(player.profile.write("saves/newer.rvsave", "cut"));
        QVERIFY(newer.open(QIODevice::Append));
        QVERIFY(newer.setFileTime(QDateTime::currentDateTime().addSecs(60),
                                  QFile::FileModificationTime));
        newer.close();
        player.click("continue");
        QCOMPARE(checksumOf(player.state()), left);
        VERIFY_CONTAINS(player.text("text"), "newer.rvsave");
    }

    void failedSaveIsToldAndStopsTheWindowClosing() {
        Player player;
        player.profile.write("saves", "a file where the folder should be");
        playIntoWaveOne(player);
        player.press(Qt::Key_F5);
        VERIFY_CONTAINS(player.text("text"), "cannot be written");
        player.click("ok");
        QVERIFY(!player.window.close());
        player.settle();
        player.click("yes");
        QTRY_VERIFY(!player.window.isVisible());
    }

    void pauseMenuHoldsTheGameAndIgnoresPressesWhileItSlides() {
        Player player;
        playIntoWaveOne(player);
        player.press(Qt::Key_Space);
        QTest::keyClick(player.window.windowHandle(), Qt::Key_Escape);
        auto* menu = shown<PauseMenu>(player.window);
        QVERIFY(menu->isSliding());
        QTest::mouseClick(shown(*menu, "restart"), Qt::LeftButton);
        QTest::keyClick(shown(*menu, "resume"), Qt::Key_Escape);
        player.settle();
        QCOMPARE(shown<PauseMenu>(player.window), menu);
        QCOMPARE(player.state().towers.size(), 1U);
        QVERIFY(!player.screen().loop().isTicking());
        player.press(Qt::Key_S);
        QCOMPARE(player.state().wavesStarted, 1);
        player.press(Qt::Key_Escape);
        QTRY_VERIFY(player.screen().loop().isTicking());
    }

    void winOffersEndlessAndLossOffersAnotherTry() {
        Player player;
        LevelOptions options;
        options.wavesFile = player.profile.write("waves.txt", "1,spawn,30,basic,10");
        player.open(player.profile.write("short.csv", "4,2,5\n0,3,0"), options);
        player.press(Qt::Key_S);
        player.run(600);
        VERIFY_CONTAINS(player.text("state"), "Winner");
        player.waitForResult();
        player.click("endless");
        player.press(Qt::Key_S);
        player.run(60'000);
        player.waitForResult();
        QCOMPARE(shown<ResultScreen>(player.window)->accessibleName(), "Defeat");
        player.click("restart");
        QCOMPARE(player.state().wavesStarted, 0);
    }

    void unplayableLevelSaysWhy() {
        Player player;
        QVERIFY(!player.window.open(player.profile.write("cut.csv", "4,0,5")).isEmpty());
        VERIFY_CONTAINS(player.text("text"), "reaches no goal");
        QVERIFY(shown<MainMenu>(player.window) != nullptr);
    }
};

RAVELIN_SUITE(WindowTest)

} // namespace ravelin

#include "WindowTest.moc"
