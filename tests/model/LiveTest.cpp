// The item models and the loop that show a game as it runs.
#include "model/live/GameLoop.h"
#include "tests/runner/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace ravelin {

class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void itemModelsFollowTheGame() {
        GameModel model{
            Timeline(matchOf(levelOf("S#E/XXX", "1,spawn,4,fast,250\n1,delay,90"), rulesWith({})))};
        const QAbstractItemModelTester tiles(&model.tiles());
        const QAbstractItemModelTester towers(&model.towers());
        const QAbstractItemModelTester waves(&model.waves());
        QCOMPARE(model.tiles().index(0, 2).data(), "5");
        QCOMPARE(model.waves().rowCount(), 2);
        QCOMPARE(model.waves().index(0, WaveModel::Enemy).data(), "fast");

        const QSignalSpy inserted(&model.towers(), &TowerModel::rowsInserted);
        const QSignalSpy changed(&model.towers(), &TowerModel::dataChanged);
        const QSignalSpy refused(&model, &GameModel::refused);
        model.give(order::Build{{0}, {0, 1}});
        model.give(order::Build{{0}, {1, 1}});
        model.give(order::Upgrade{{1, 1}});
        model.give(order::Sell{{0, 1}});
        model.give(order::Sell{{0, 1}});
        QCOMPARE(inserted.size(), 2);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(refused.size(), 1);
        QCOMPARE(model.towers().rowCount(), 1);
        QCOMPARE(model.towers().index(0).data(TowerModel::CellRole), QPoint(1, 1));
        QCOMPARE(model.towers().index(0).data(TowerModel::GradeRole), 1);
    }

    void loopRunsSixtyTicksASecondAndBlendsTheRest() {
        using namespace std::chrono_literals;
        GameModel model{Timeline(shippedMatch("mill-road"))};
        GameLoop loop(model);
        loop.advance(25ms);
        QCOMPARE(model.state().tick, Ticks{1});
        QCOMPARE(loop.blend(), 0.5);
        // A stall is not made up for.
        loop.advance(10s);
        QCOMPARE(model.state().tick, Ticks{7});
        loop.setPaused(true);
        loop.advance(50ms);
        QCOMPARE(model.state().tick, Ticks{7});
    }

    void loopDozesOnlyWhileAWaitingGameIsLeftAlone() {
        GameModel model{Timeline(shippedMatch("mill-road"))};
        GameLoop loop(model);
        const auto periodAfterAWhile = [&] {
            for (int frame = 0; frame < 120; ++frame) {
                loop.advance(std::chrono::milliseconds(100));
            }
            return loop.framePeriod();
        };
        const std::chrono::nanoseconds usual = loop.framePeriod();
        QVERIFY(periodAfterAWhile() > 2 * usual);
        loop.requestFrame();
        QVERIFY(loop.framePeriod() == usual);
        model.give(order::CallWave{});
        QVERIFY(periodAfterAWhile() == usual);
    }

    void longSeekGoesInStepsAndAnOrderFinishesIt() {
        Timeline timeline(
            matchOf(levelOf("S" + QString(40, '#') + "E", "1,spawn,3000,basic,0"), rulesWith({})));
        playScript(timeline, {}, Ticks{400});
        GameModel model(timeline);
        timeline.seek(Ticks{350});
        model.seek(Ticks{350});
        QVERIFY(model.isSeeking() && model.state().tick < Ticks{350});
        QTRY_VERIFY(!model.isSeeking());
        QCOMPARE(checksumOf(model.state()), checksumOf(timeline.state()));
        model.seek(Ticks{340});
        model.give(order::Endless{});
        QCOMPARE(model.state().tick, Ticks{340});
        QVERIFY(!model.isSeeking());
    }

    void timerRunsTheGameAndRestsWhenPaused() {
        GameModel model{Timeline(shippedMatch("mill-road"))};
        GameLoop loop(model);
        QTRY_VERIFY(model.state().tick > Ticks{3});
        loop.setPaused(true);
        QTRY_VERIFY(loop.isIdle());
    }
};

RAVELIN_SUITE(LiveTest)

} // namespace ravelin

#include "LiveTest.moc"
