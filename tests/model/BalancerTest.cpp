// Rescaling waves, and the search for those that fit a difficulty.
#include "model/workshop/Balancer.h"

#include "model/workshop/TrialPool.h"
#include "model/workshop/WaveScaling.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class BalancerTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Scenario> shipped(const QString& id) {
        return shippedMatch(id).game().scenario;
    }

private slots:
    void rescalingKeepsKindsAndLimits() {
        const RuleSet rules = rulesWith({});
        const Wave wave = levelOf("SE", "1,spawn,12,basic,500\n1,spawn,1,tank,0").waves.waves[0];
        QVERIFY(rescaled(wave, rules, {}) == wave);
        const Wave lighter = rescaled(wave, rules, {.pressure = Percent{25}});
        QCOMPARE(lighter.events[0].count, 9);
        QCOMPARE(lighter.events[0].interval, Millis{2000});
        QCOMPARE(lighter.events[1].count, 1);
        QCOMPARE(rescaled(wave, rules, {.pressure = Percent{400}}).events[1].count, 4);
        const Wave huge = rescaled(wave, rules, {.size = Percent{100'000'000}});
        QCOMPARE(WaveList{{huge}}.flaw(), QString());
    }

    void balancingFitsTheTarget_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("target");
        QTest::newRow("lighter") << "avalanche" << "easy";
        QTest::newRow("heavier") << "serpent-dunes" << "hard";
        QTest::newRow("heavier only at the end") << "caravan-road" << "hard";
    }

    void balancingFitsTheTarget() {
        QFETCH(QString, id);
        QFETCH(QString, target);
        int runs = 0;
        const auto run = [&](const std::shared_ptr<const Scenario>& scenario,
                             const std::vector<TrialPlan>& plans) {
            ++runs;
            return runTrials(scenario, plans);
        };
        const std::optional<Balancing> result =
            balanceWaves(shipped(id), *valueNamed<Difficulty>(target), run);
        QVERIFY(result->fits);
        QVERIFY(result->after.skills.back().wins > 0);
        QCOMPARE(std::ssize(result->waves.waves), shipped(id)->waveCount());
        QVERIFY(runs > 1 && runs <= mostBalancingRuns);
    }

    void balancingCanBeCancelledAndRefusesASiege() {
        const auto cancel = [](const std::shared_ptr<const Scenario>& /*scenario*/,
                               const std::vector<TrialPlan>& /*plans*/) {
            return std::optional<std::vector<Trial>>();
        };
        QVERIFY(!balanceWaves(shipped("mill-road"), Difficulty::Easy, cancel));
        VERIFY_CONTAINS(
            errorOf([&] { balanceWaves(shipped("cinder-keep"), Difficulty::Easy, cancel); }),
            "siege");
    }
};

RAVELIN_SUITE(BalancerTest)

} // namespace ravelin

#include "BalancerTest.moc"
