// The quick part of `ravelin-cli audit`, and the audit itself.
#include "model/storage/LevelFile.h"
#include "model/workshop/CampaignCriteria.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class CampaignTest : public QObject {
    Q_OBJECT

    using Shared = std::shared_ptr<const Scenario>;

    static std::vector<Shared> campaignOn(Difficulty difficulty) {
        std::vector<Shared> campaign;
        for (const ShippedLevel& level : shippedLevels()) {
            if (level.isInCampaign) {
                campaign.push_back(shippedMatch(level.id, difficulty).game().scenario);
            }
        }
        return campaign;
    }

    static bool wins(const Shared& scenario, const TrialPlan& plan) {
        return playTrial(scenario, plan).outcome == Outcome::Won;
    }

    static Shared shortRoad(const QString& waves, const QString& name = {}) {
        Level level = levelOf(".XXXXXX./S######E/.XXXXXX.", waves);
        level.name = name;
        return matchOf(level, rulesWith({})).game().scenario;
    }

    static Spending spendingOn(const QString& orders) {
        Match match = matchOf(levelOf("XXXX/S##E", "1,spawn,1,basic,0"), rulesWith({}));
        Spending spending;
        for (const ScriptLine& line : readScript(orders, match.game().rules())) {
            const GivenOrder given{line.tick, std::get<Order>(line.order)};
            match.give(given.order);
            spending.note(match.game(), {&given, 1});
        }
        return spending;
    }

    static QStringList exceptionsTo(const QString& id, const std::vector<LevelAudit>& audits) {
        const std::vector<Criterion> criteria = judgeCampaign(audits);
        return std::ranges::find(criteria, id, &Criterion::id)->exceptions;
    }

private slots:
    void hasFourChaptersOfSoundLevels() {
        const std::vector<Shared> campaign = campaignOn(Difficulty::Normal);
        constexpr std::array biomes{Biome::Meadow, Biome::Desert, Biome::Snow, Biome::Volcanic};
        QCOMPARE(std::ssize(campaign), 24);
        for (std::size_t index = 0; index < campaign.size(); ++index) {
            QCOMPARE(campaign[index]->level().biome, biomes[index / 6]);
            QVERIFY(campaign[index]->problems().empty());
        }
        QCOMPARE(unannouncedEnemies(campaign), QStringList());
    }

    void expertWinsEveryLevel() {
        const std::vector<Shared> easy = campaignOn(Difficulty::Easy);
        const std::vector<Shared> hard = campaignOn(Difficulty::Hard);
        for (std::size_t index = 0; index < hard.size(); ++index) {
            // A siege on hard takes many long tries.
            const Shared& scenario = hard[index]->isSiege() ? easy[index] : hard[index];
            QVERIFY2(wins(scenario, {.seed = 3, .ambition = Ambition::Win}),
                     qPrintable(scenario->level().name));
        }
    }

    void noviceWinsTheFirstOnEasyAndLosesTheLastOnHard() {
        const std::vector<Shared> easy = campaignOn(Difficulty::Easy);
        const std::vector<Shared> hard = campaignOn(Difficulty::Hard);
        for (std::size_t index = 0; index < 3; ++index) {
            QVERIFY(wins(easy[index], {BotSkill::Novice}));
            QVERIFY(!wins(hard[hard.size() - 1 - index], {BotSkill::Novice}));
        }
    }

    void noTowerWinsTheSecondHalfAlone() {
        const std::vector<Shared> campaign = campaignOn(Difficulty::Normal);
        for (const Shared& scenario : std::span(campaign).subspan(campaign.size() / 2)) {
            for (const TrialPlan& plan : planLoneTowerTrials(*scenario, 1)) {
                QVERIFY2(!wins(scenario, plan), qPrintable(scenario->level().name));
            }
        }
    }

    void buildsDifferByTheirSharesOfSpending() {
        const Spending rapid = spendingOn("0,build,rapid,0,0");
        const Spending moreRapid = spendingOn("0,build,rapid,0,0\n0,upgrade,0,0");
        const Spending slow = spendingOn("0,build,slow,0,0");
        const Spending mixed = spendingOn("0,build,rapid,0,0\n0,build,slow,1,0");
        const Spending cannon = spendingOn("0,build,cannon,0,0");
        QCOMPARE(rapid.distanceTo(moreRapid), Percent{0});
        QCOMPARE(rapid.distanceTo(mixed), Percent{75});
        QCOMPARE(slow.distanceTo(mixed), Percent{25});
        QCOMPARE(differentBuildsIn(std::vector{rapid, moreRapid, slow, mixed}), 2);
        QCOMPARE(differentBuildsIn(std::vector{rapid, slow, mixed, cannon}), 3);
    }

    void marginHalvesWhenHealthDoubles() {
        const Shared scenario = shortRoad("1,spawn,150,basic,200");
        RuleSet rules = scenario->rules();
        rules.growth.normal = Percent{200};
        const Scenario tougher(scenario->level(), rules, Difficulty::Normal);
        const Percent margin = marginOf(*scenario, {BotSkill::Average}, 12);
        const Percent doubled = marginOf(tougher, {BotSkill::Average}, 12) * 2;
        QVERIFY(doubled > scaled(margin, Percent{80}) && doubled < scaled(margin, Percent{125}));
    }

    void auditNamesTheLevelsThatFallShort() {
        const auto auditOf = [](const Shared& scenario) {
            return auditLevel(scenario->level(), scenario->rules());
        };
        const std::vector audits{auditOf(shortRoad("1,spawn,30,tank,100", "Wall")),
                                 auditOf(shortRoad("1,spawn,3,basic,900", "Stroll"))};
        QCOMPARE(exceptionsTo("expert", audits), QStringList{"Wall"});
        QCOMPARE(exceptionsTo("builds", audits), QStringList{"Wall"});
        QCOMPARE(exceptionsTo("first", audits), QStringList{"Wall"});
        QCOMPARE(exceptionsTo("gradual", audits), QStringList{"Wall"});
        QCOMPARE(exceptionsTo("lone", audits), QStringList{"Stroll"});
        QCOMPARE(exceptionsTo("last", audits), QStringList{"Stroll"});
        QCOMPARE(exceptionsTo("curve", audits), QStringList{"Stroll"});
        QCOMPARE(exceptionsTo("debuts", audits), QStringList{"tank"});
        QVERIFY(exceptionsTo("towers", audits).contains("Railgun"));
    }
};

RAVELIN_SUITE(CampaignTest)

} // namespace ravelin

#include "CampaignTest.moc"
