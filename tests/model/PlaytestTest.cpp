// The bots' games, and what a report makes of them.
#include "model/workshop/Playtest.h"

#include "model/workshop/TrialPool.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class PlaytestTest : public QObject {
    Q_OBJECT

    using Shared = std::shared_ptr<const Scenario>;

    static Shared shipped(const QString& id, Difficulty difficulty = Difficulty::Normal) {
        return shippedMatch(id, difficulty).game().scenario;
    }

    /// The pad at 15,0 is out of every tower's reach.
    static Shared shortRoad(const QString& waves, const RuleSet& rules = rulesWith({})) {
        const QString picture = ".XXXXXX........X/S######E......../.XXXXXX.........";
        return matchOf(levelOf(picture, waves), rules).game().scenario;
    }

    static QString risingWaves(int walkers) {
        QString text;
        for (int wave = 1; wave <= 8; ++wave) {
            text += QString("%1,spawn,%2,basic,400\n").arg(wave).arg(walkers * wave);
        }
        return text;
    }

    static PlaytestReport reportOf(const Shared& scenario, const std::vector<TrialPlan>& plans) {
        return summarise(*scenario, *runTrials(scenario, plans));
    }

    /// It stops short at an order that is refused.
    static Match replayed(const Shared& scenario, const Trial& trial) {
        Match match(scenario, trial.plan.seed);
        const auto runTo = [&](Ticks tick) {
            while (match.state().tick < tick && match.state().outcome == Outcome::Running) {
                match.tick();
            }
        };
        for (const GivenOrder& given : trial.orders) {
            runTo(given.tick);
            if (match.give(given.order)) {
                return match;
            }
        }
        runTo(trial.played);
        return match;
    }

    template <class Kind>
    static bool gave(const Trial& trial) {
        return std::ranges::any_of(trial.orders, [](const GivenOrder& given) {
            return std::holds_alternative<Kind>(given.order);
        });
    }

private slots:
    void plansShareTheGamesWithTheExpertFirst() {
        const std::vector<TrialPlan> plans = planTrials(10, 7);
        QCOMPARE(std::ssize(plans), 10);
        QCOMPARE(plans[0].skill, BotSkill::Expert);
        QCOMPARE(std::ranges::count(plans, BotSkill::Novice, &TrialPlan::skill), 3);
        QVERIFY(plans[0].seed != plans[3].seed);
        QVERIFY(planTrials(0, 7).empty());
    }

    void expertWinsAndItsOrdersProveIt_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"long-meadow", "frosthollow", "serpent-dunes", "cinder-keep"}) {
            QTest::newRow(id) << id;
        }
    }

    void expertWinsAndItsOrdersProveIt() {
        QFETCH(QString, id);
        const Shared scenario = shipped(id);
        const Trial trial = playTrial(scenario, {BotSkill::Expert, 1});
        QCOMPARE(trial.outcome, Outcome::Won);
        const Match match = replayed(scenario, trial);
        QCOMPARE(match.state().outcome, Outcome::Won);
        QCOMPARE(match.state().tick, trial.played);
        QCOMPARE(match.game().player().lives, trial.lives.back());
    }

    void expertWinsMillRoadOnHard() {
        const Trial trial =
            playTrial(shipped("mill-road", Difficulty::Hard), {BotSkill::Expert, 1});
        QCOMPARE(trial.outcome, Outcome::Won);
        QVERIFY(gave<order::Upgrade>(trial) && gave<order::Specialise>(trial));
        QVERIFY(gave<order::Target>(trial));
        QVERIFY(trial.triedAhead > Ticks{});
    }

    void expertMatchesTheCheckedInOrders() {
        const Shared scenario = shipped("mill-road");
        Match byScript(scenario, 1);
        playScript(byScript, winningOrders("mill-road", scenario->rules()));
        const Match byBot = replayed(scenario, playTrial(scenario, {BotSkill::Expert, 1}));
        QCOMPARE(byBot.state().outcome, Outcome::Won);
        QVERIFY(byBot.game().player().leaks <= byScript.game().player().leaks);
        QVERIFY(byBot.game().player().lives >= byScript.game().player().lives);
    }

    void expertBuildsAMaze() {
        const QString picture = ",,,,,,,,,/,,,,,,,,,/S,,,,,,,E/,,,,,,,,,/,,,,,,,,,";
        const Shared scenario =
            matchOf(levelOf(picture, risingWaves(8)), rulesWith({})).game().scenario;
        const Match match = replayed(scenario, playTrial(scenario, {BotSkill::Expert, 1}));
        QVERIFY(match.game().terrain->field(Side::Rival).trace({0, 2}).size() > 15);
    }

    void expertUsesAbilitiesWhereItCannotBuild() {
        const Shared scenario =
            matchOf(levelOf("S########E", "1,spawn,1,tank,0"), rulesWith({})).game().scenario;
        QVERIFY(gave<order::Use>(playTrial(scenario, {BotSkill::Expert, 1})));
    }

    void noviceIsWeakerThanAverage() {
        std::vector<TrialPlan> plans = planTrials(15, 1);
        std::erase_if(plans, [](const TrialPlan& plan) { return plan.skill == BotSkill::Expert; });
        const PlaytestReport report = reportOf(shipped("caravan-road"), plans);
        const auto& [novice, average, expert] = report.skills;
        QVERIFY(novice.wins < average.wins);
        QVERIFY(novice.typicalFall > 10);
        QCOMPARE(std::ssize(novice.livesCurve), 19);
        QCOMPARE(novice.livesCurve.front(), 100.0);
        QVERIFY(expert.livesCurve.empty());
    }

    void aSeedDecidesTheGame() {
        const Shared scenario = shortRoad(risingWaves(6));
        const auto checksum = [&](std::int64_t seed) {
            const Trial trial = playTrial(scenario, {BotSkill::Expert, seed});
            return checksumOf(replayed(scenario, trial).state());
        };
        QCOMPARE(checksum(3), checksum(3));
        QVERIFY(checksum(3) != checksum(4));
    }

    void towersAreJudgedByTheirDefinitions() {
        RuleSet rules = rulesWith({});
        const Trial known = playTrial(shortRoad(risingWaves(6), rules), {BotSkill::Average, 1});
        for (TowerKind& kind : rules.towers) {
            kind.look = std::exchange(kind.id, "other-" + kind.id);
        }
        const Trial renamed = playTrial(shortRoad(risingWaves(6), rules), {BotSkill::Average, 1});
        QCOMPARE(renamed.played, known.played);
        QCOMPARE(renamed.orders.size(), known.orders.size());
    }

    void cancellingEndsAGameAtOnce() {
        int questions = 0;
        const Trial trial =
            playTrial(shipped("mill-road"), {BotSkill::Expert, 1}, [&] { return ++questions > 3; });
        QCOMPARE(trial.outcome, Outcome::Running);
        QVERIFY(trial.played + trial.triedAhead < Ticks{10'000});
    }

    void aSpikeIsFoundWithTheWayOfItsLeaks() {
        const Shared scenario =
            shortRoad("1,spawn,2,basic,900\n2,spawn,3,basic,900\n3,spawn,40,tank,100");
        const PlaytestReport report = reportOf(scenario, planTrials(3, 1));
        QVERIFY(!report.isWinnable && !report.proof);
        QCOMPARE(report.spikes, std::vector{3});
        QCOMPARE(report.findings.front().wave, 3);
        QCOMPARE(report.skills[0].typicalFall, 3);
        QVERIFY(report.leaks[Cell(3, 1)] > 0);
        QCOMPARE(report.leaks[Cell(3, 0)], 0);
    }

    void idlePadsAndLoneWinnersAreFound() {
        const Shared scenario = shortRoad(risingWaves(1));
        const PlaytestReport report = reportOf(scenario, planTrials(6, 1));
        QVERIFY(report.isWinnable && report.proof);
        QCOMPARE(std::ranges::count(report.findings, std::optional(Cell(15, 0)), &Problem::cell),
                 1);
        QVERIFY(std::ranges::max(report.kills.values()) > 0);

        const PlaytestReport lone = reportOf(scenario, planLoneTowerTrials(*scenario, 1));
        QCOMPARE(lone.findings.front().message, "Rapid fire alone wins.");
        QVERIFY(!lone.isWinnable);
        QVERIFY(summarise(*scenario, {}).findings.empty());
    }
};

RAVELIN_SUITE(PlaytestTest)

} // namespace ravelin

#include "PlaytestTest.moc"
