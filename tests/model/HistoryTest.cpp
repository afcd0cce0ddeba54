// A timeline seeks, takes back and replays to just what was played.
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"
#include "model/workshop/Shaping.h"
#include "tests/runner/Suite.h"

#include <rapidcheck.h>

namespace ravelin {

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsPlaying_data() {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"mill-road", "long-meadow", "frosthollow", "cinder-keep", "serpent-dunes"}) {
            QTest::newRow(id) << id;
        }
    }

    void seekingEqualsPlaying() {
        QFETCH(QString, id);
        const Scratch folder;
        Timeline timeline = playedUntil(id, Ticks{18'000});
        saveGame(folder.filePath("a.rvsave"), timeline);
        Timeline loaded = loadGame(folder.filePath("a.rvsave"));
        Match match = shippedMatch(id);
        const Script script = winningOrders(id, match.game().rules());
        std::vector<QString> played;
        while (match.state().tick <= timeline.end()) {
            played.push_back(checksumOf(match.state()));
            playScript(match, script, match.state().tick + Ticks{1});
        }
        QVERIFY(rc::check([&] {
            const auto tick =
                *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, std::ssize(played)));
            for (Timeline* each : {&timeline, &loaded}) {
                each->seek(Ticks{tick});
                RC_ASSERT(checksumOf(each->state()) == played[tick]);
            }
        }));
        QVERIFY(!timeline.divergence() && !loaded.divergence());
    }

    void playingOnForgetsTheFutureAndCountsARewind() {
        Timeline timeline = playedUntil("mill-road", Ticks{9000});
        const Script script = winningOrders("mill-road", timeline.game().rules());
        const QString straight = checksumOf(timeline.state());
        timeline.seek(Ticks{4000});
        QVERIFY(timeline.give(order::Sell{{0, 0}}));
        QCOMPARE(timeline.end(), Ticks{9000});
        playScript(timeline, script, Ticks{4001});
        QCOMPARE(timeline.end(), Ticks{4001});
        QCOMPARE(timeline.history().rewinds, 1);
        playScript(timeline, script, Ticks{9000});
        QCOMPARE(checksumOf(timeline.state()), straight);
        timeline.seek({});
        watchToTheEnd(timeline);
        QVERIFY(!timeline.divergence());
    }

    void takingBackUndoesOneOrder() {
        Timeline timeline(shippedMatch("mill-road"));
        QVERIFY(!timeline.takeBack());
        timeline.give(order::Build{{0}, {13, 4}});
        const QString one = checksumOf(timeline.state());
        timeline.give(order::Build{{0}, {13, 2}});
        QVERIFY(timeline.takeBack());
        QCOMPARE(checksumOf(timeline.state()), one);
        QCOMPARE(timeline.history().rewinds, 0);

        playScript(timeline, readScript(u"100,upgrade,13,4", timeline.game().rules()), Ticks{500});
        const QString latest = checksumOf(timeline.state());
        QVERIFY(timeline.takeBack());
        watchToTheEnd(timeline);
        QCOMPARE(checksumOf(timeline.state()), latest);
        QVERIFY(!timeline.divergence());
        QVERIFY(timeline.takeBack());
        timeline.tick();
        QCOMPARE(timeline.end(), Ticks{101});
        QCOMPARE(timeline.state().towers[0].grade, 0);
        QCOMPARE(timeline.history().rewinds, 1);
    }

    void manyBuildsOnAHugeMapAreTakenBackAndWatchedInSteps() {
        Level level = levelFromTemplate(Template::Maze, 800, 800);
        level.money = Money{100'000};
        Timeline timeline(matchOf(level, rulesWith({})));
        playScript(timeline, {}, Ticks{100});
        QStringList before;
        for (int y = 380; y < 425; ++y) {
            before << checksumOf(timeline.state());
            QVERIFY(!timeline.give(order::Build{{0}, {9, y}}));
        }
        for (int count = 0; count < 3; ++count) {
            QVERIFY(timeline.takeBack());
            QCOMPARE(checksumOf(timeline.state()), before.takeLast());
        }
        playScript(timeline, {}, Ticks{110});
        QCOMPARE(timeline.history().snapshotBy(Ticks{105}).state.tick, Ticks{101});

        timeline.seek(Ticks{100});
        timeline.replayTick();
        QCOMPARE(checksumOf(timeline.state()), before[4]);
        watchToTheEnd(timeline);
        QVERIFY(!timeline.divergence());
    }

    void hoursOfEndlessPlayStayBounded() {
        Timeline timeline(
            matchOf(levelOf("S#EX", "1,spawn,1,basic,0"), rulesWith(R"("lives": 1000000)")));
        timeline.give(order::Endless{});
        playScript(timeline, {}, ticksIn(oneSecond * 3 * 3600));
        QVERIFY(timeline.state().wavesStarted > 500);
        QVERIFY(timeline.history().snapshots.size() <= 256 &&
                timeline.history().samples.size() <= 1024);
        timeline.seek(Ticks{123'456});
        watchToTheEnd(timeline);
        QVERIFY(!timeline.divergence());
    }

    void checkedInReplaysPlayAsRecorded() {
        const QFileInfoList replays = QDir(dataPath("version-1")).entryInfoList({"*.rvreplay"});
        QCOMPARE(replays.size(), 5);
        for (const QFileInfo& file : replays) {
            Timeline timeline = loadGame(file.filePath());
            QCOMPARE(timeline.state().tick, Ticks{});
            watchToTheEnd(timeline);
            QVERIFY2(!timeline.divergence(), qPrintable(file.fileName()));
            QCOMPARE(timeline.state().outcome, Outcome::Won);
            QVERIFY(file.size() < 200'000);
        }
    }

    void changedSimulationIsReportedAndKeptOnCourse() {
        // Other rules stand in for another release.
        for (const char* change :
             {R"("enemies": [{"id": "basic", "speed": 1.4}])",
              R"("enemies": [{"id": "basic", "health": 9000, "lives": 90}])"}) {
            const Timeline recorded = playedUntil("mill-road", Ticks{20'000});
            Node tree = treeOf(recorded);
            tree.set("rules", treeOf(rulesWith(change)));
            Timeline timeline = timelineFrom(tree);
            timeline.seek({});
            for (const Snapshot& snapshot : recorded.history().snapshots) {
                while (timeline.state().tick < snapshot.state.tick) {
                    timeline.replayTick();
                }
                QCOMPARE(checksumOf(timeline.state()), snapshot.checksum);
            }
            watchToTheEnd(timeline);
            QVERIFY(timeline.divergence());
            QCOMPARE(checksumOf(timeline.state()), checksumOf(recorded.state()));
        }
    }
};

RAVELIN_SUITE(HistoryTest)

} // namespace ravelin

#include "HistoryTest.moc"
