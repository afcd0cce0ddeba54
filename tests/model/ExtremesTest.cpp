// Files that are valid, with their numbers at the ends of their ranges.
#include "model/exchange/Export.h"
#include "model/game/Capacity.h"
#include "model/game/Ways.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/RulesFile.h"
#include "tests/model/Numbers.h"
#include "tests/runner/CliRun.h"

#include <QRegularExpression>

namespace ravelin {

class ExtremesTest : public QObject {
    Q_OBJECT

    static QString smallRulesPath() { return RAVELIN_SOURCE "/tests/fuzz/seeds/small.rules.json"; }

    /// A rule set's refusal names the range of the field, which is where the ends come from.
    static std::optional<std::array<double, 2>> rangeOf(const Node& rules, Node& number) {
        static const QRegularExpression range(R"(is not between (\S+) and (\S+))");
        const Node usual = std::exchange(number, Node(-1.0));
        const QRegularExpressionMatch found = range.match(errorOf([&] { rulesFrom(rules); }));
        number = usual;
        if (!found.hasMatch()) {
            return std::nullopt;
        }
        return std::array{found.captured(1).toDouble(), found.captured(2).toDouble()};
    }

    static Node numberNode(double value) {
        return value == std::floor(value) ? Node(static_cast<std::int64_t>(value)) : Node(value);
    }

    /// Loading checks every number of the state against its bounds, so none has wrapped.
    static bool playsAndSaves(const RuleSet& rules, Mode mode) {
        static const QString orders = readText(RAVELIN_SOURCE "/tests/fuzz/seeds/arena.orders");
        Level level = levelOf("S,m,E/,XLX,/,,w,,", "1,spawn,2,heavy,10\n1,spawn,2,flyer,10");
        level.mode = mode;
        Match match = matchOf(level, rules, 1, Difficulty::Hard);
        play(match, orders, 90);
        return checksumOf(savedAndLoaded(match).state()) == checksumOf(match.state());
    }

    static Match withState(const Match& match, const std::function<void(State&)>& change) {
        State state = match.state();
        change(state);
        return {resumeGame(match.game().scenario, state), match.opponent()};
    }

private slots:
    void everyNumberOfARuleSetPlaysAtBothEndsAndIsRefusedPastThem() {
        Node rules = decodeJson(readText(smallRulesPath()));
        int played = 0;
        for (Node* number : numbersIn(rules)) {
            const auto range = rangeOf(rules, *number);
            QVERIFY(range);
            const Node usual = *number;
            *number = numberNode(range->back() + 1);
            VERIFY_CONTAINS(errorOf([&] { rulesFrom(rules); }), "is not between");
            for (const double end : *range) {
                *number = numberNode(end);
                std::optional<RuleSet> extreme;
                // One field may contradict another, as `least` does `most`.
                if (errorOf([&] { extreme = rulesFrom(rules); }).isEmpty()) {
                    QVERIFY(playsAndSaves(*extreme, Mode::Defend));
                    QVERIFY(playsAndSaves(*extreme, Mode::Siege));
                    ++played;
                }
            }
            *number = usual;
        }
        QVERIFY(played > 180);
    }

    void moneyStopsAtItsLimit() {
        Match match = matchOf(levelOf("S#EX", "1,delay,0"),
                              rulesWith(R"("pacing": {"countdownMs": 0, "reward": 1000000000,
                                                      "rewardEachWaveNumber": 1000000000})"));
        play(match, "0,endless", 200);
        QCOMPARE(match.game().player().money, Money{limits::total});
    }

    void waveOneThousandOfEndlessIsReachedAndSaved() {
        Match match = matchOf(levelOf("S#EX", "1,spawn,1,tank,0"),
                              rulesWith(R"("lives": 1000000000, "pacing": {"countdownMs": 0})"));
        match.give(order::Endless{});
        Health toughest;
        while (match.state().wavesStarted < 1000) {
            play(match, {}, match.state().tick.value + 1);
            QVERIFY(match.state().enemies.back().health >= toughest);
            toughest = match.state().enemies.back().health;
        }
        QVERIFY(Health{limits::amount} < toughest && toughest <= Health{limits::total});
        QCOMPARE(checksumOf(savedAndLoaded(match).state()), checksumOf(match.state()));
    }

    void endlessEndsWithAWinAtTheLimitOnWaves() {
        Match match =
            matchOf(levelOf("S#EX", "1,delay,0"), rulesWith(R"("pacing": {"countdownMs": 0})"));
        play(match, "0,endless");
        QCOMPARE(match.state().wavesStarted, limits::waves);
        QCOMPARE(match.state().outcome, Outcome::Won);
    }

    void enemiesMayNotComeOutOfEachOtherOrInTheirMillions() {
        const auto errorWith = [](const QString& fast, const QString& heavy) {
            return errorOf([&] {
                rulesWith(R"("enemies": [{"id": "fast", )" + fast + R"(}, {"id": "heavy", )" +
                          heavy + "}]");
            });
        };
        const QString splits = R"("splitsInto": {"enemy": "%1", "count": %2})";
        VERIFY_CONTAINS(
            errorWith(splits.arg("heavy", "1"),
                      R"("cargo": {"drops": {"enemy": "fast"}, "everyMs": 1, "times": 1})"),
            "splits into itself");
        QCOMPARE(errorWith(splits.arg("heavy", "99"), splits.arg("basic", "100")), "");
        VERIFY_CONTAINS(errorWith(splits.arg("heavy", "100"), splits.arg("basic", "99")), "10000");
    }

    void shotsPoolsAndBombsStopAtTheBoardsCapacity() {
        const RuleSet rules = rulesWith(R"("money": 9000,
            "enemies": [{"id": "basic", "health": 1000000000, "speed": 0.1}],
            "towers": [{"id": "rapid", "levels": [{"attack":
                          {"range": 9, "reloadMs": 1, "targets": 100, "shotSpeed": 0.1}}]},
                       {"id": "acid", "levels": [{"attack": {"range": 9, "reloadMs": 1, "targets": 100,
                          "delivery": "beam", "pool": {"ms": 86400000, "pulseMs": 86400000}}}]}],
            "abilities": [{"id": "airstrike", "price": 0, "cooldownMs": 0, "airstrike":
                          {"dropEveryMs": {"least": 0, "most": 0}, "fuseMs": 86400000}}])");
        Match match = matchOf(levelOf("S######E/XX......", "1,spawn,100,basic,0"), rules);
        play(match,
             "0,build,acid,0,1\n0,build,rapid,1,1" + QString("\n0,use,airstrike,2,0").repeated(999),
             70);
        QCOMPARE(match.state().shots.size(), capacity::shots);
        QCOMPARE(match.state().pools.size(), capacity::pools);
        QCOMPARE(match.state().bombs.size(), capacity::bombs);
    }

    void aThrongOfMendersReportsOnlySoMuch() {
        Match match = matchOf(levelOf("S######E", "1,spawn,1100,mender,0"), rulesWith({}));
        play(match, {}, 1);
        match = withState(match, [](State& state) {
            for (Enemy& enemy : state.enemies) {
                enemy.fullHealth = Health{limits::amount};
            }
        });
        match.tick();
        QCOMPARE(match.events().size(), capacity::events);
    }

    void aMapOfNothingButStartsIsQuickToShowAndToCheck() {
        const QString row = QString(400, u'S');
        const Level level = levelOf((row + u'/').repeated(99) + row.chopped(1) + u'E');
        const std::vector<Route> routes = currentRoutes(matchOf(level, rulesWith({})).game());
        QVERIFY(routes.size() > 1000 && routes.size() < 10'000);

        const Scratch folder;
        folder.write("starts.csv", arrayText(level.tiles, ArrayStyle::Commas).toUtf8());
        const CliRun run(folder, "check starts.csv");
        QCOMPARE(run.out.count("Route from"), 39'999);
        QVERIFY(run.out.contains("Route from 0,0: 440.0 tiles"));
    }

    void aSiegeThatCannotEndIsSimulatedForADay() {
        const Scratch folder;
        folder.write("poor.rules.json", R"({"money": 0, "lives": 1, "towers": [],
            "siege": {"incomeEachSecond": 0, "escalation": 0},
            "enemies": [{"id": "a", "health": 1, "speed": 1, "troop": {"price": 1, "damage": 1}}]})");
        folder.write("map.csv", "4,2,5\n0,0,0");
        const CliRun run(folder, "simulate map.csv --mode siege --difficulty easy --rules "
                                 "poor.rules.json --json");
        QCOMPARE(run.json()["outcome"].toString(), "running");
        QCOMPARE(run.json()["tick"].toInt(), 24 * 3600 * ticksPerSecond);
    }
};

RAVELIN_SUITE(ExtremesTest)

} // namespace ravelin

#include "ExtremesTest.moc"
