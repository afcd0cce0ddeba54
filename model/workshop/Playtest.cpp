#include "model/workshop/Playtest.h"

#include "model/bots/Appraisal.h"
#include "model/bots/Rehearsal.h"
#include "model/workshop/Chronicle.h"

namespace ravelin {
namespace {

/// Small enough to be typed in, and to pass through a JSON number.
std::int64_t drawTrialSeed(Random& random) {
    return random.between(1, 999'999'999);
}

} // namespace

std::vector<TrialPlan> planTrials(int games, std::int64_t seed) {
    constexpr std::array turns{BotSkill::Expert, BotSkill::Average, BotSkill::Novice};
    Random random(seed);
    std::vector<TrialPlan> plans(std::max(games, 0));
    for (std::size_t index = 0; index < plans.size(); ++index) {
        plans[index] = {turns[index % turns.size()], drawTrialSeed(random)};
    }
    return plans;
}

std::vector<TrialPlan> planLoneTowerTrials(const Scenario& scenario, std::int64_t seed) {
    // Troops win a siege, whatever the towers.
    if (scenario.isSiege()) {
        return {};
    }
    Random random(seed);
    std::vector<TrialPlan> plans;
    for (const TowerKindId id : scenario.rules().towerIds()) {
        const TowerKind& kind = scenario.rules()[id];
        if (scenario.allows(id) && std::ranges::any_of(kind.levels, doesDamage)) {
            plans.push_back({BotSkill::Expert, drawTrialSeed(random), id});
        }
    }
    return plans;
}

Trial playTrial(const std::shared_ptr<const Scenario>& scenario, const TrialPlan& plan,
                const std::function<bool()>& isCancelled) {
    // A stream apart from the game's.
    Random random(static_cast<std::int64_t>(scramble(plan.seed)));
    Habits habits = drawHabits(plan.skill, random);
    habits.favouriteTower = plan.favouriteTower;
    habits.favouriteTroop = plan.favouriteTroop;
    if (plan.onlyKind) {
        habits.onlyKind = plan.onlyKind;
        habits.alarmDistance = 0;
    }
    const Ambition ambition = plan.onlyKind ? Ambition::None : plan.ambition;
    const Rehearsal rehearsal = rehearse(scenario, plan.seed, habits, ambition, isCancelled);
    BotGame bot(scenario, plan.seed, rehearsal.strategy);
    Chronicle chronicle(plan, bot.game());
    while (bot.playOn(isCancelled)) {
        chronicle.note(bot.game(), bot.orders());
    }
    Trial trial = chronicle.close(bot.game());
    trial.triedAhead = rehearsal.triedAhead;
    return trial;
}

} // namespace ravelin
