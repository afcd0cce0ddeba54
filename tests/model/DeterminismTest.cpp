// A seed and its orders give one game, whatever the saves, speed, threads or locale.
#include "model/base/NodeWriter.h"
#include "model/live/GameLoop.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/SaveFile.h"
#include "model/workshop/TrialPool.h"
#include "tests/runner/Suite.h"

#include <QFile>
#include <QScopeGuard>

#include <rapidcheck.h>

namespace ravelin {

class DeterminismTest : public QObject {
    Q_OBJECT

    static void addShippedLevels() {
        QTest::addColumn<QString>("id");
        for (const ShippedLevel& level : shippedLevels()) {
            if (QFile::exists(dataPath(level.id + ".orders"))) {
                QTest::newRow(qPrintable(level.id)) << level.id;
            }
        }
    }

private slots:
    void checkedInOrdersWinAndNoOrdersLose_data() { addShippedLevels(); }

    void checkedInOrdersWinAndNoOrdersLose() {
        QFETCH(QString, id);
        Match match = shippedMatch(id);
        QVERIFY(match.game().scenario->problems().empty());
        Match idle = match;
        QVERIFY(playScript(match, winningOrders(id, match.game().rules())).empty());
        QCOMPARE(match.state().outcome, Outcome::Won);
        QCOMPARE(match.state().wavesStarted, match.game().scenario->waveCount());
        playScript(idle, {});
        QCOMPARE(idle.state().outcome, Outcome::Lost);
    }

    void savingAtAnyTickChangesNothing_data() { addShippedLevels(); }

    void savingAtAnyTickChangesNothing() {
        QFETCH(QString, id);
        const Match start = shippedMatch(id);
        const Script script = winningOrders(id, start.game().rules());
        Match straight = start;
        playScript(straight, script);
        // Each case goes on from a copy some way in, and is compared a minute after its save.
        constexpr Ticks stride{3600};
        std::vector<Match> stops{start};
        while (stops.back().state().outcome == Outcome::Running) {
            Match next = stops.back();
            playScript(next, script, next.state().tick + stride);
            stops.push_back(std::move(next));
        }
        QCOMPARE(checksumOf(stops.back().state()), checksumOf(straight.state()));
        QVERIFY(rc::check([&] {
            const Ticks saveAt{*rc::gen::resize(
                100, rc::gen::inRange<std::int64_t>(0, straight.state().tick.value))};
            const std::size_t before = saveAt.value / stride.value;
            const Match& later = stops[std::min(before + 2, stops.size() - 1)];
            Match match = stops[before];
            playScript(match, script, saveAt);
            match = savedAndLoaded(match);
            playScript(match, script, later.state().tick);
            RC_ASSERT(checksumOf(match.state()) == checksumOf(later.state()));
            RC_ASSERT(toNode(match.opponent()) == toNode(later.opponent()));
        }));
    }

    void saveHoldsEverythingInFlight() {
        Match match =
            matchOf(levelOf("S,,,,,,,,,,E/,,,,,,,,,,,,/XXXXXXXXXXXX", "1,spawn,8,tank,700"),
                    rulesWith(R"("money": 90000)"));
        play(match,
             "0,build,acid,1,2\n0,build,slow,2,1\n0,build,cannon,3,2\n170,use,airstrike,2,0\n170,"
             "use,lava,8,0",
             171);
        const State& state = match.state();
        while (state.shots.empty() || state.pools.empty() || state.bombs.empty()) {
            QCOMPARE(state.outcome, Outcome::Running);
            match.tick();
        }
        QVERIFY(!state.patches.empty() && state.enemies[0].slow.at(state.tick) > Percent{});
        Match resumed = savedAndLoaded(match);
        play(match, {});
        play(resumed, {});
        QCOMPARE(checksumOf(resumed.state()), checksumOf(state));
    }

    void speedAndFrameRateChangeNothing() {
        const Match start = playedUntil("mill-road", Ticks{20'000}).match();
        QVERIFY(rc::check([&] {
            const int frames = *rc::gen::element(30, 60, 75, 144);
            GameModel model{Timeline(start)};
            GameLoop loop(model);
            loop.setSpeed(*rc::gen::elementOf(GameLoop::speeds));
            while (model.state().tick < start.state().tick + Ticks{600}) {
                loop.advance(std::chrono::nanoseconds(std::nano::den / frames +
                                                      *rc::gen::inRange(0, 999'999)));
            }
            Match plain = start;
            while (plain.state().tick < model.state().tick) {
                plain.tick();
            }
            RC_ASSERT(checksumOf(model.state()) == checksumOf(plain.state()));
        }));
    }

    void threadsChangeNoResultAndTheProofWins() {
        const auto scenario = shippedMatch("serpent-dunes").game().scenario;
        const auto ends = [&](int threads) {
            QStringList checksums;
            const std::vector<Trial> trials = *runTrials(scenario, planTrials(6, 1), {}, threads);
            for (const Trial& trial : trials) {
                const Timeline replay = replayOf(scenario, trial);
                checksums << checksumOf(replay.latest().state()) +
                                 (replay.latest().state().outcome == trial.outcome ? "" : "?");
            }
            return checksums;
        };
        const QStringList alone = ends(1);
        QCOMPARE(ends(3), alone);
        QVERIFY(!alone.join("").contains('?'));
        QVERIFY(!runTrials(scenario, planTrials(6, 1), {.isCancelled = [] { return true; }}));
    }

    void theLocaleChangesNothing() {
        const auto results = [] {
            const Level level = loadLevel(dataPath("version-1/ford.ravelin"));
            Match match = matchOf(level, rulesWith({}));
            // In Turkish, the lower case of I is not i.
            const Played played = play(match, "0,BUILD,RAPID,1,0\n0,TARGET,1,0,FIRST\n1.0,WAVE");
            return QStringList{encodeJson(treeOf(level)), QString::number(played.refused.size()),
                               checksumOf(savedAndLoaded(match).state())};
        };
        const QStringList usual = results();
        QCOMPARE(usual[1], "0");
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const QLocale::Language language : {QLocale::German, QLocale::Turkish}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(results(), usual);
        }
    }

    void seedsDiffer() {
        QVERIFY(shippedMatch("frosthollow", Difficulty::Normal, 1).state().nextBurrows !=
                shippedMatch("frosthollow", Difficulty::Normal, 2).state().nextBurrows);
    }
};

RAVELIN_SUITE(DeterminismTest)

} // namespace ravelin

#include "DeterminismTest.moc"
