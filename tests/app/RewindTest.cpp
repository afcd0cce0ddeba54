// Winding a game back in the window, and watching and taking over its replay.
#include "model/storage/SaveFile.h"
#include "tests/runner/Player.h"
#include "views/play/TimelineBar.h"
#include "views/theme/LineChart.h"

namespace ravelin {

class RewindTest : public QObject {
    Q_OBJECT

    static void dragTimeline(Player& player, Ticks to) {
        auto* bar = shown<TimelineBar>(player.window);
        QTest::mouseClick(bar, Qt::LeftButton, {}, QPoint(qRound(bar->xOf(to)), 50));
        player.settle();
    }

private slots:
    void timelineWindsTheBoardBackAndForth() {
        Player player;
        player.open("mill-road");
        player.press(Qt::Key_S);
        player.run(600);
        player.press(Qt::Key_1);
        player.click(Cell{13, 4});
        player.run(600);
        const QString latest = checksumOf(player.state());
        dragTimeline(player, Ticks{300});
        QVERIFY(std::abs(player.state().tick.value - 300) < 5);
        QCOMPARE(player.screen().model().towers().rowCount(), 0);
        dragTimeline(player, Ticks{3000});
        QCOMPARE(checksumOf(player.state()), latest);

        player.press(Qt::Key_F5);
        player.press(Qt::Key_F9);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.state().towers.empty());
        QCOMPARE(player.text("money"), "800");
        dragTimeline(player, Ticks{3000});
        QCOMPARE(checksumOf(player.state()), latest);
    }

    void lossOffersToGoBackAndOnlyAWinWithoutItIsMarked() {
        Player player;
        LevelOptions options;
        options.wavesFile = player.profile.write("waves.txt", "1,spawn,3,fast,900");
        options.lives = Lives{1};
        const QString map = player.profile.write("map.csv", "4,2,2,2,2,2,5\n0,3,3,3,3,0,0");
        for (const bool rewinds : {true, false}) {
            player.open(map, options);
            if (rewinds) {
                player.press(Qt::Key_S);
                player.run(9000);
                player.waitForResult();
                player.click("rewind");
                dragTimeline(player, Ticks{3000});
                player.waitForResult();
                player.click("rewind");
                QCOMPARE(player.state().outcome, Outcome::Running);
            }
            for (int x = 1; x <= 4; ++x) {
                player.press(Qt::Key_1);
                player.click(Cell{x, 1});
            }
            player.press(Qt::Key_S);
            player.run(9000);
            player.waitForResult();
            QCOMPARE(player.state().outcome, Outcome::Won);
            QCOMPARE(shown(player.window, "noRewind") == nullptr, rewinds);
            QVERIFY(shown<LineChart>(player.window)->curves()[0].points.size() > 1);
            player.click("home");
        }
        QCOMPARE(Profile(player.profile.path()).replays().entries().size(), 3U);
    }

    void everyGameIsRecordedWatchedAndTakenOver() {
        Player player;
        player.open("mill-road");
        player.press(Qt::Key_1);
        player.click(Cell{13, 4});
        player.press(Qt::Key_S);
        player.run(2000);
        const QString left = checksumOf(player.state());
        player.click("menu");
        player.click("home");
        player.click("replays");
        player.click("load");
        player.press(Qt::Key_Space);
        QVERIFY(player.state().tick < Ticks{500});
        player.run(9000);
        QCOMPARE(checksumOf(player.state()), left);

        dragTimeline(player, Ticks{900});
        player.press(Qt::Key_S);
        QCOMPARE(player.state().wavesStarted, 1);
        player.click("takeOver");
        player.press(Qt::Key_S);
        QCOMPARE(player.state().wavesStarted, 2);
        QVERIFY(!player.screen().model().timeline().isWoundBack());
    }
};

RAVELIN_SUITE(RewindTest)

} // namespace ravelin

#include "RewindTest.moc"
