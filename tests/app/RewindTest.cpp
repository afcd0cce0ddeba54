#include "model/storage/SaveFile.h"
#include "tests/runner/Designer.h"
#include "views/designer/ProblemList.h"
#include "views/play/TimelineBar.h"
#include "views/theme/LineChart.h"

#include <QPushButton>

namespace ravelin {

class RewindTest : public QObject {
    Q_OBJECT

    static constexpr const char* shortRoad = "S########E/.X.X.X.X..";

    static void dragTimeline(Player& player, Ticks to) {
        auto* bar = shown<TimelineBar>(player.window);
        QTest::mouseClick(bar, Qt::LeftButton, {}, QPoint(qRound(bar->xOf(to)), 50));
        player.settle();
    }

    static void waitForBots(Designer& designer) {
        QTRY_COMPARE_WITH_TIMEOUT(shown<QPushButton>(designer.window, "runPlaytest")->text(),
                                  "Playtest", 120'000);
        designer.settle();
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

    void playtestGivesAVerdictAProofAndGoesStale() {
        Designer designer(shortRoad, "1,spawn,4,basic,900\n2,spawn,6,fast,500");
        designer.press(Qt::Key_F6);
        waitForBots(designer);
        QCOMPARE(designer.text("playtestVerdict"), "Winnable");
        QCOMPARE(designer.text("expert"), "wins 100%");
        VERIFY_CONTAINS(shown<ProblemList>(designer.window)->item(0)->text(),
                        QRegularExpression("alone|never"));
        designer.click("watchWin");
        GameModel& replay = shown<PlayScreen>(designer.window)->model();
        QVERIFY(replay.isWatching());
        replay.run([] { return true; });
        QCOMPARE(replay.state().outcome, Outcome::Won);
        designer.press(Qt::Key_F5);
        designer.click(Cell{0, 1});
        VERIFY_CONTAINS(designer.text("playtestNote"), "Stale");
    }

    void hopelessLevelIsBalancedInOneStep() {
        Designer designer(shortRoad, "1,spawn,8,basic,500\n2,spawn,40,tank,200");
        const Level before = designer.level();
        designer.press(Qt::Key_F6);
        designer.click("runPlaytest");
        designer.press(Qt::Key_F6);
        waitForBots(designer);
        QCOMPARE(designer.text("playtestVerdict"), "No win found");
        designer.command("balance");
        designer.click("toEasy");
        waitForBots(designer);
        designer.click("accept");
        QCOMPARE(designer.model().history().count(), 1);
        designer.press(Qt::Key_F6);
        waitForBots(designer);
        QCOMPARE(designer.text("playtestVerdict"), "Winnable");
        designer.model().undo();
        QVERIFY(designer.level() == before);
    }

    void aSeedGivesOneLevelInTheMenuAndTheDesigner() {
        Designer designer;
        designer.press(Qt::Key_G, Qt::ControlModifier);
        designer.fill("seed", "4711");
        designer.click("accept");
        const Level generated = designer.level();
        designer.command("home");
        designer.click("random");
        designer.fill("seed", "4711");
        designer.click("accept");
        QVERIFY(designer.game().scenario->level() == generated);
        VERIFY_CONTAINS(generated.description, "4711");
    }
};

RAVELIN_SUITE(RewindTest)

} // namespace ravelin

#include "RewindTest.moc"
