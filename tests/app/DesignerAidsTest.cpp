// The playtester, the balancer and the generator, as the designer offers them.
#include "tests/runner/Designer.h"
#include "views/designer/ProblemList.h"

#include <QPushButton>
#include <QRegularExpression>

namespace ravelin {

class DesignerAidsTest : public QObject {
    Q_OBJECT

    static constexpr const char* shortRoad = "S########E/.X.X.X.X..";

    static void waitForBots(Designer& designer) {
        QTRY_COMPARE_WITH_TIMEOUT(shown<QPushButton>(designer.window, "runPlaytest")->text(),
                                  "Playtest", 120'000);
        designer.settle();
    }

private slots:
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
        designer.press(Qt::Key_Return);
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

RAVELIN_SUITE(DesignerAidsTest)

} // namespace ravelin

#include "DesignerAidsTest.moc"
