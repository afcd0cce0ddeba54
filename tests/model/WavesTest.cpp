// When waves come and what they pay, and how their lines are read.
#include "model/game/Waves.h"

#include "tests/runner/Suite.h"

namespace ravelin {

class WavesTest : public QObject {
    Q_OBJECT

    using Type = Event::Type;
    using TickList = std::vector<std::int64_t>;

    static Match onRoad(const QString& waves, const QString& rules = {}) {
        return matchOf(levelOf("S########E/XXXXXXXXXX", waves), rulesWith(rules));
    }

    static WaveList read(const QString& text) { return levelOf("S", text).waves; }

private slots:
    void spawnEndsAtItsLastEnemy() {
        Match match = onRoad("1,spawn,20,basic,1000\n1,delay,500\n1,spawn,1,fast,0");
        QCOMPARE(match.game().scenario->wave(1).duration(), Millis{19'500});
        const TickList spawns = play(match, {}).ticksOf(Type::Spawn);
        QCOMPARE(spawns[0], 0);
        QCOMPARE(spawns[19], 19 * 60);
        QCOMPARE(spawns[20], 19 * 60 + 30);
    }

    void timesAddUpBeforeTheyRound() {
        Match match = onRoad("1,spawn,6,basic,10");
        QCOMPARE(play(match, {}).ticksOf(Type::Spawn), (TickList{0, 1, 2, 2, 3, 3}));
    }

    void startsTakeTurnsUnlessOneIsNamed() {
        Match match = matchOf(levelOf("S#E/.X#/S##", "1,spawn,3,basic,0\n1,spawn,2,basic,0,2"),
                              rulesWith({}));
        std::vector<int> rows;
        for (const Event& spawn : play(match, {}, 1).all(Type::Spawn)) {
            rows.push_back(cellAt(spawn.at).y);
        }
        QCOMPARE(rows, (std::vector{0, 2, 0, 2, 2}));
    }

    void firstWaveWaitsAndLaterOnesCountDown() {
        Match match =
            onRoad("1,spawn,2,basic,1000\n2,spawn,1,basic,0", R"("pacing": {"countdownMs": 2000})");
        for (int tick = 0; tick < 600; ++tick) {
            match.tick();
        }
        QVERIFY(isAwaitingStart(match.game()));
        const Played played = play(match, {});
        QCOMPARE(played.ticksOf(Type::WaveStart), (TickList{600, 600 + 60 + 120}));
        QVERIFY(played.ticksOf(Type::WaveEnd)[0] > 600 + 60 + 120);
        QCOMPARE(match.state().outcome, Outcome::Won);
    }

    void earlyCallPaysForTheTimeSaved() {
        Match match = onRoad("1,spawn,1,basic,0\n2,spawn,1,basic,0",
                             R"("pacing": {"countdownMs": 10000, "bonusEachSecondEarly": 5})");
        const Played played = play(match, "120,wave\n121,wave", 122);
        QCOMPARE(match.game().player().money, Money{800 + 8 * 5});
        QCOMPARE(played.refused.size(), 1U);
        QCOMPARE(played.refused[0].line, 2);
    }

    void healthGrowsFromWaveTen() {
        const RuleSet rules = rulesWith({});
        const auto scenario = shippedMatch("mill-road").game().scenario;
        QCOMPARE(scenario->waveCount(), 40);
        QCOMPARE(scenario->strengthAt(9), whole);
        for (int wave = 10; wave <= 60; ++wave) {
            QVERIFY(scenario->strengthAt(wave) > scenario->strengthAt(wave - 1));
        }
        QCOMPARE(scenario->strengthAt(limits::waves), scenario->strengthAt(limits::waves - 1));
        QCOMPARE(rules[*rules.findEnemy(u"tank")].health,
                 rules[*rules.findEnemy(u"heavy")].health * 66);
    }

    void difficultyScalesHealth() {
        const RuleSet rules = rulesWith(R"("enemies": [{"id": "basic", "health": 100}])");
        for (const auto& [difficulty, health] : {std::pair{Difficulty::Easy, 80},
                                                 {Difficulty::Normal, 100},
                                                 {Difficulty::Hard, 125}}) {
            Match match = matchOf(levelOf("S##EX", "1,spawn,1,basic,0"), rules, 1, difficulty);
            play(match, {}, 1);
            QCOMPARE(match.state().enemies[0].health, Health{health});
        }
    }

    void endlessGoesOnAfterTheWin() {
        Match match = onRoad("1,spawn,5,basic,100");
        play(match, {});
        QCOMPARE(match.state().outcome, Outcome::Won);
        QCOMPARE(match.give(order::CallWave{}), Refusal::GameOver);
        QVERIFY(!match.give(order::Endless{}));
        play(match, {});
        QCOMPARE(match.state().outcome, Outcome::Lost);
        QVERIFY(match.state().wavesStarted > 5);
    }

    void moneyTowerEarnsOnlyWhileAWaveRuns() {
        Match match = onRoad("1,spawn,1,basic,0",
                             R"("money": 9000, "enemies": [{"id": "basic", "speed": 0.1}])");
        QVERIFY(!match.give(order::Build{*match.game().rules().findTower(u"money"), {0, 1}}));
        for (int tick = 0; tick < 300; ++tick) {
            match.tick();
        }
        QCOMPARE(match.state().towers[0].earned, Money{});
        std::vector<Event> income = play(match, {}).all(Type::Income);
        QCOMPARE(income.back().amount, 100);
        income.pop_back();
        // The walk takes 90 s, but the pay stops a minute after the last spawn.
        QVERIFY(income.size() == 59 || income.size() == 60);
        const auto [least, most] = std::ranges::minmax(income, {}, &Event::amount);
        QVERIFY(least.amount >= 5 && most.amount <= 35 && least.amount < most.amount);
    }

    void healthTowerHasNoCeiling() {
        Match match = onRoad("1,delay,10\n2,delay,10", R"("money": 9000)");
        const std::vector<Event> gifts = play(match, "0,build,health,0,1").all(Type::Heal);
        QCOMPARE(gifts.size(), 2U);
        QVERIFY(gifts[0].amount >= 10 && gifts[0].amount <= 35);
        QCOMPARE(match.game().player().lives, Lives{100 + gifts[0].amount + gifts[1].amount});
    }

    void typedWavesEqualCleanOnes() {
        QCOMPARE(read("Wave;Event;Count\r\n1;Spawn; 4 ;\"Basic\";010;;\r\n;;\r\n# "
                      "later\r2\tDELAY\t5 # why\r3 delay 7"),
                 read("1,spawn,4,basic,10\n2,delay,5\n3,delay,7"));
    }

    void everyFaultyLineIsReported() {
        const QString error =
            errorOf([] { read("1,spawn,4,basic,1000\n1,delay,soon\n2,spawn,3\n2,wait,5"); });
        QCOMPARE(error.count('\n'), 2);
        VERIFY_CONTAINS(error, ":2: the delay");
        VERIFY_CONTAINS(error, ":3: a spawn");
        VERIFY_CONTAINS(error, ":4: expected");
    }

    void spreadsheetErrorIsNoComment() {
        VERIFY_CONTAINS(errorOf([] { read("1,delay,5\n#REF!,spawn,4,basic,1000"); }),
                        ":2: the wave");
        VERIFY_CONTAINS(errorOf([] { read("1;delay;2.000"); }), "2.000");
        QCOMPARE(read("```\n1.0,delay,2.5E+03\n```"), read("1,delay,2500"));
    }

    void headerMayNotContradictTheColumns() {
        VERIFY_CONTAINS(
            errorOf([] { read("wave,event,interval,enemy,count\n1,spawn,1000,basic,5"); }),
            ":1: the columns");
        VERIFY_CONTAINS(
            errorOf([] { read("wave,event,count,enemy,interval (s)\n1,spawn,5,basic,2"); }),
            ":1: the columns");
        QCOMPARE(read("wave,event,count / delay,enemy,interval (ms)\n1,delay,,,20"),
                 read("1,delay,20"));
        QCOMPARE(readWaves(splitLines(u"Wave 1: 5 basic\n1,delay,5")).warnings.size(), 1U);
    }

    void limitsAreNamed() {
        QVERIFY(errorOf([] { read("10000,spawn,1000000,basic,1"); }).isEmpty());
        VERIFY_CONTAINS(errorOf([] { read("10001,delay,1"); }), "10000");
        VERIFY_CONTAINS(errorOf([] { read("1,spawn,1000000,basic,1\n1,spawn,1,basic,1"); }),
                        "1000000");
    }
};

RAVELIN_SUITE(WavesTest)

} // namespace ravelin

#include "WavesTest.moc"
