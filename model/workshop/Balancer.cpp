#include "model/workshop/Balancer.h"

#include "model/base/FileError.h"
#include "model/workshop/WaveScaling.h"

namespace ravelin {
namespace {

/// Every candidate meets the same bots, so that only the waves make the difference.
constexpr std::int64_t balancingSeed = 1;
constexpr int gamesOfEachAmateur = 5;
constexpr int gamesOfExpert = 2;
/// If the novice wins so many, the rest of its games cannot change the verdict.
constexpr int gamesInGlance = gamesOfEachAmateur / 2 + 1;
/// Runs that are kept back, to see that the expert wins whatever is settled on.
constexpr int runsInReserve = 3;
constexpr Percent lightestScale{2};
constexpr Percent heaviestScale{3200};
/// What is left of a spike after each time that it felled those who should have won.
constexpr Percent spikeRelief{80};

/// The most runs of one search.
constexpr int runsInSearch = mostBalancingRuns / 2;
/// The finale is one in so many of the waves.
constexpr int wavesToFinale = 6;

enum class Fit { TooEasy, Right, TooHard };

/// Which waves grow heavier. Kills pay for towers, so more of all can leave a level as easy as it
/// was. The pay for a finale comes too late for that.
enum class Rise { Gradual, Finale };

/// Waves, and the games that have been played on them.
struct Candidate {
    std::shared_ptr<const Scenario> scenario;
    std::vector<Trial> trials;
    PlaytestReport report;
    Percent scale = whole;

    const SkillReport& of(BotSkill skill) const { return report.skills[std::to_underlying(skill)]; }
    int lossesOf(BotSkill skill) const { return of(skill).games - of(skill).wins; }
    int amateurLosses() const { return lossesOf(BotSkill::Novice) + lossesOf(BotSkill::Average); }
    /// Until a bot has played, it is taken to win.
    bool isWonBy(BotSkill skill) const {
        return of(skill).games == 0 || of(skill).wins > lossesOf(skill);
    }

    /// Those of the bots' games that have yet to be played.
    std::vector<TrialPlan> plansFor(std::initializer_list<BotSkill> skills) const {
        std::vector<TrialPlan> plans;
        for (const BotSkill skill : skills) {
            const int games = skill == BotSkill::Expert ? gamesOfExpert : gamesOfEachAmateur;
            for (int game = of(skill).games; game < games; ++game) {
                plans.push_back({skill, balancingSeed + game});
            }
        }
        return plans;
    }

    std::vector<TrialPlan> plansForAll() const {
        return plansFor({BotSkill::Expert, BotSkill::Average, BotSkill::Novice});
    }

    /// False if it was cancelled.
    bool play(const std::vector<TrialPlan>& plans, const RunTrials& run) {
        std::optional<std::vector<Trial>> played = run(scenario, plans);
        if (played) {
            std::ranges::move(*played, std::back_inserter(trials));
            report = summarise(*scenario, trials);
        }
        return played.has_value();
    }

    Fit fitFor(Difficulty target) const {
        if (!isWonBy(BotSkill::Expert)) {
            return Fit::TooHard;
        }
        if (target == Difficulty::Easy) {
            return isWonBy(BotSkill::Novice) ? Fit::Right : Fit::TooHard;
        }
        if (target == Difficulty::Normal && !isWonBy(BotSkill::Average)) {
            return Fit::TooHard;
        }
        const bool isTooEasy =
            isWonBy(BotSkill::Novice) || (target == Difficulty::Hard && isWonBy(BotSkill::Average));
        return isTooEasy ? Fit::TooEasy : Fit::Right;
    }

    bool isNearerThan(const Candidate& tooEasy, Difficulty target) const {
        const Fit fit = fitFor(target);
        return fit == Fit::Right ||
               (fit == Fit::TooEasy && amateurLosses() > tooEasy.amateurLosses());
    }
};

/// Doubles or halves one scale until it has the target between two bounds, and then closes in.
class Balancer {
public:
    Balancer(const Candidate& original, Difficulty target, Rise rise, const RunTrials& run)
        : m_original(*original.scenario),
          m_waves(m_original.level().wavesUnder(m_original.rules())),
          m_shape(smoothingOf(m_waves, m_original.rules())),
          m_target(target),
          m_rise(rise),
          m_run(run),
          m_latest(original) {}

    /// The waves that fit, or the nearest. Nothing if it was cancelled.
    std::optional<Candidate> search() {
        while (canRun(runsInReserve + 2) && !fits() && moveScale()) {
            tryScale();
        }
        if (!fits()) {
            settle();
        }
        return m_isCancelled ? std::nullopt : std::optional(m_latest);
    }

private:
    bool canRun(int times) const { return !m_isCancelled && m_runs + times <= runsInSearch; }
    bool fits() const { return m_latest.fitFor(m_target) == Fit::Right; }

    void testAll() { test(m_latest.plansForAll()); }

    void test(const std::vector<TrialPlan>& plans) {
        if (plans.empty() || m_isCancelled) {
            return;
        }
        ++m_runs;
        m_isCancelled = !m_latest.play(plans, m_run);
    }

    WaveScale scaleOf(std::size_t index) const {
        if (m_rise == Rise::Finale) {
            const bool isInFinale = (m_waves.size() - 1 - index) * wavesToFinale < m_waves.size();
            return {isInFinale ? m_scale : whole, m_shape[index]};
        }
        // The first waves are met with the starting money alone.
        const auto ramp = std::max<std::int64_t>(std::ssize(m_waves) / 2, 1);
        const auto reached = m_waves.size() == 1 ? 1 : std::min<std::int64_t>(index, ramp);
        const Percent ramped = whole + Percent{(m_scale - whole).value * reached / ramp};
        return {m_scale < whole ? m_scale : ramped, m_shape[index]};
    }

    void rescale() {
        Level level = m_original.level();
        level.waves.waves.clear();
        for (std::size_t index = 0; index < m_waves.size(); ++index) {
            level.waves.waves.push_back(
                rescaled(m_waves[index], m_original.rules(), scaleOf(index)));
        }
        m_latest = {};
        m_latest.scale = m_scale;
        m_latest.scenario = std::make_shared<const Scenario>(std::move(level), m_original.rules(),
                                                             m_original.difficulty());
    }

    /// Far below the target, a glance at the novice is enough to move on.
    bool isWalkover() {
        std::vector<TrialPlan> plans = m_latest.plansFor({BotSkill::Novice});
        plans.resize(gamesInGlance);
        test(plans);
        return m_latest.lossesOf(BotSkill::Novice) == 0;
    }

    /// The expert's games are dear, so it only plays what suits the others.
    void tryScale() {
        const bool wasWalkover =
            m_tooEasy && !m_tooHard && m_latest.lossesOf(BotSkill::Novice) == 0;
        rescale();
        if (wasWalkover && isWalkover()) {
            return;
        }
        test(m_latest.plansFor({BotSkill::Average, BotSkill::Novice}));
        if (canRun(1) && fits()) {
            test(m_latest.plansFor({BotSkill::Expert}));
        }
    }

    /// False if it has nowhere left to go.
    bool moveScale() {
        const Percent last = m_scale;
        if (m_latest.fitFor(m_target) == Fit::TooEasy) {
            m_tooEasy = m_scale;
            m_fallback = m_latest;
        } else {
            m_tooHard = m_scale;
            if (!m_tooEasy &&
                (!m_fallback || m_latest.amateurLosses() <= m_fallback->amateurLosses())) {
                m_fallback = m_latest;
            }
            for (const int wave : m_latest.report.spikes) {
                m_shape[wave - 1] = scaled(m_shape[wave - 1], spikeRelief);
            }
        }
        if (m_tooEasy && m_tooHard) {
            m_scale = Percent{(*m_tooEasy + *m_tooHard).value / 2};
        } else {
            m_scale = std::clamp(m_tooEasy ? m_scale * 2 : Percent{m_scale.value / 2},
                                 lightestScale, heaviestScale);
        }
        return m_scale != last;
    }

    /// With no fit, waves that are too easy are better than waves that nobody wins.
    void settle() {
        if (m_fallback && m_latest.fitFor(m_target) == Fit::TooHard &&
            m_latest.amateurLosses() >= m_fallback->amateurLosses()) {
            m_latest = *m_fallback;
            m_scale = m_latest.scale;
        }
        if (canRun(1)) {
            testAll();
        }
        while (canRun(1) && m_latest.of(BotSkill::Expert).wins == 0) {
            m_scale = Percent{m_scale.value / 3};
            rescale();
            testAll();
        }
    }

    const Scenario& m_original;
    const std::vector<Wave>& m_waves;
    /// Each wave's own size, which takes the spikes off.
    std::vector<Percent> m_shape;
    Difficulty m_target;
    Rise m_rise;
    const RunTrials& m_run;
    int m_runs = 0;
    bool m_isCancelled = false;

    Candidate m_latest;
    Percent m_scale = whole;
    std::optional<Percent> m_tooEasy;
    std::optional<Percent> m_tooHard;
    /// The heaviest waves that were too easy, or failing that those that were won most often.
    std::optional<Candidate> m_fallback;
};

} // namespace

QString adviceOnMisfit() {
    return Message::tr("Numbers and pace alone do not get there. Try other kinds of enemy, or "
                       "change the money or the places to build.");
}

std::optional<Balancing> balanceWaves(const std::shared_ptr<const Scenario>& scenario,
                                      Difficulty target, const RunTrials& run) {
    if (scenario->isSiege()) {
        throw FileError(Message::tr("a siege has no waves to balance"));
    }
    scenario->requirePlayable();
    Candidate original{scenario, {}, {}};
    if (!original.play(original.plansForAll(), run)) {
        return std::nullopt;
    }
    std::optional<Candidate> best = Balancer(original, target, Rise::Gradual, run).search();
    if (best && best->fitFor(target) == Fit::TooEasy && original.fitFor(target) == Fit::TooEasy) {
        const std::optional<Candidate> other =
            Balancer(original, target, Rise::Finale, run).search();
        if (!other || other->isNearerThan(*best, target)) {
            best = other;
        }
    }
    return best.transform([&](const Candidate& found) {
        return Balancing{{found.scenario->level().wavesUnder(scenario->rules())},
                         original.report,
                         found.report,
                         found.fitFor(target) == Fit::Right};
    });
}

} // namespace ravelin
