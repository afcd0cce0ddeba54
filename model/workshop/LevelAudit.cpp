#include "model/workshop/LevelAudit.h"

namespace ravelin {
namespace {

constexpr int marginRounds = 20;
constexpr int loneTries = 3;
constexpr int favouriteTries = 3;

std::vector<TrialPlan> repeated(TrialPlan plan, int games) {
    std::vector<TrialPlan> plans;
    for (; std::ssize(plans) < games; ++plan.seed) {
        plans.push_back(plan);
    }
    return plans;
}

int winsIn(const std::vector<Trial>& trials) {
    return static_cast<int>(std::ranges::count(trials, Outcome::Won, &Trial::outcome));
}

bool isSuddenLoss(const Trial& trial) {
    const auto hurts = [](Lives lost) { return lost > Lives{}; };
    return trial.outcome == Outcome::Lost && std::ranges::count_if(trial.losses, hurts) == 1;
}

/// A game for each kind of tower, or in a siege of troop, by an expert that overrates it.
std::vector<TrialPlan> planFavourites(const Scenario& scenario, std::int64_t seed) {
    std::vector<TrialPlan> plans;
    for (const TrialPlan& lone : planLoneTowerTrials(scenario, seed)) {
        plans.push_back(
            {.seed = lone.seed, .ambition = Ambition::Win, .favouriteTower = lone.onlyKind});
    }
    for (const EnemyKindId kind : scenario.rules().enemyIds()) {
        if (scenario.isSiege() && scenario.rules()[kind].troop) {
            plans.push_back({.seed = seed, .ambition = Ambition::Win, .favouriteTroop = kind});
        }
    }
    return plans;
}

class Auditor {
public:
    Auditor(const Level& level, const RuleSet& rules,
            const std::function<void(const Trial&)>& onTrial)
        : m_audit{std::make_shared<const Scenario>(level, rules, Difficulty::Normal)},
          m_watch{.onTrial = onTrial} {}

    LevelAudit run() {
        for (const Difficulty each : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
            playSkills(each);
        }
        if (!scenario().isSiege()) {
            m_audit.margin =
                marginOf(scenario(), {BotSkill::Average}, marginRounds, m_watch.onTrial);
        }
        playLoneTowers();
        for (int seed = 1; seed <= favouriteTries && !hasEnoughBuilds(); ++seed) {
            play(m_audit.scenario, planFavourites(scenario(), seed));
        }
        m_audit.builds = differentBuildsIn(m_builds);
        return std::move(m_audit);
    }

private:
    const Scenario& scenario() const { return *m_audit.scenario; }
    bool hasEnoughBuilds() const { return differentBuildsIn(m_builds) >= wantedBuilds; }

    std::vector<Trial> play(const std::shared_ptr<const Scenario>& played,
                            const std::vector<TrialPlan>& plans) {
        std::vector<Trial> trials = *runTrials(played, plans, m_watch);
        for (const Trial& trial : trials) {
            if (trial.outcome == Outcome::Won && played->difficulty() == Difficulty::Normal) {
                m_builds.push_back(trial.spending);
            }
        }
        return trials;
    }

    void playSkills(Difficulty difficulty) {
        const auto index = std::to_underlying(difficulty);
        const auto played =
            std::make_shared<const Scenario>(scenario().level(), scenario().rules(), difficulty);
        // A seed for each difficulty, or the expert would have the same tastes in all three.
        const TrialPlan expert{BotSkill::Expert, static_cast<std::int64_t>(index) + 1};
        m_audit.best[index] = play(played, {expert}).front();
        m_audit.noviceWins[index] = winsIn(play(played, repeated({BotSkill::Novice}, auditGames)));
        const std::vector<Trial> average = play(played, repeated({BotSkill::Average}, auditGames));
        m_audit.averageWins[index] = winsIn(average);
        if (difficulty == Difficulty::Normal && !scenario().isSiege()) {
            m_audit.suddenLosses = static_cast<int>(std::ranges::count_if(average, isSuddenLoss));
        }
    }

    void playLoneTowers() {
        for (const TrialPlan& plan : planLoneTowerTrials(scenario(), 1)) {
            if (winsIn(play(m_audit.scenario, repeated(plan, loneTries))) > 0) {
                m_audit.loneWinners << scenario().rules()[*plan.onlyKind].id;
            }
        }
    }

    LevelAudit m_audit;
    TrialWatch m_watch;
    /// Those that won on normal.
    std::vector<Spending> m_builds;
};

} // namespace

LevelAudit auditLevel(const Level& level, const RuleSet& rules,
                      const std::function<void(const Trial&)>& onTrial) {
    return Auditor(level, rules, onTrial).run();
}

Percent marginOf(const Scenario& scenario, TrialPlan plan, int rounds,
                 const std::function<void(const Trial&)>& onTrial) {
    constexpr int gamesInRound = 4;
    constexpr std::int64_t fineness = 100;
    // In hundredths of a percent, for each win above or below half.
    constexpr std::int64_t firstStep = 2500;
    // The health goes up after wins and down after losses, by steps that shrink at each turn.
    Percent fine = whole * fineness;
    int turns = 0;
    int lastLead = 0;
    for (int round = 0; round < rounds; ++round, plan.seed += gamesInRound) {
        RuleSet rules = scenario.rules();
        const Percent health =
            scaled(scaled(fine, rules.growth.at(scenario.difficulty())), Percent{1});
        rules.growth.normal = std::max(health, Percent{1});
        const auto tried =
            std::make_shared<const Scenario>(scenario.level(), rules, Difficulty::Normal);
        const int lead =
            winsIn(*runTrials(tried, repeated(plan, gamesInRound), {.onTrial = onTrial})) -
            gamesInRound / 2;
        turns += round > 0 && lead * lastLead <= 0 ? 1 : 0;
        lastLead = lead;
        const std::int64_t step = std::abs(lead) * firstStep / (2 + turns) + whole.value * fineness;
        fine.value = lead > 0 ? fine.value * step / (whole.value * fineness)
                              : fine.value * whole.value * fineness / step;
    }
    return scaled(fine, Percent{1});
}

} // namespace ravelin
