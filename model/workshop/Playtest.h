// Games played by bots, and what they say about a level. All of it may run on any thread.
#pragma once

#include "model/bots/BotSkill.h"
#include "model/game/Order.h"
#include "model/workshop/Spending.h"

#include <functional>
#include <span>

namespace ravelin {

struct TrialPlan {
    BotSkill skill = BotSkill::Expert;
    std::int64_t seed = 1;
    /// With it, the bot builds no other kind of tower.
    std::optional<TowerKindId> onlyKind{};
    /// A game of one kind of tower is never rehearsed.
    Ambition ambition = Ambition::Excel;
    std::optional<TowerKindId> favouriteTower{};
    std::optional<EnemyKindId> favouriteTroop{};
};

/// How much happened on one cell.
struct Heat {
    Cell cell;
    int amount = 0;
};

struct Trial {
    TrialPlan plan;
    /// Still running if it was cancelled, or given up as too long.
    Outcome outcome = Outcome::Running;
    /// The player's. Given to a `Match` of the plan's seed, they play the same game again.
    std::vector<GivenOrder> orders;
    Ticks played;
    Ticks triedAhead;
    /// At the start, and then after each wave, or each payday of a siege, up to the game's end.
    std::vector<Lives> lives;
    /// What each wave took, from the first. Unlike `lives`, healing does not hide it.
    std::vector<Lives> losses;
    /// The wave, or the payday, in which the game ended.
    int lastWave = 0;
    Spending spending;
    std::vector<Heat> kills;
    /// Where the enemies that got through had walked.
    std::vector<Heat> leaks;
};

struct SkillReport {
    BotSkill skill = BotSkill::Novice;
    int games = 0;
    int wins = 0;
    /// The median wave of the losses, or 0 if there were none or it is a siege.
    int typicalFall = 0;
    /// The mean of the lives at the start and after each wave. Empty without games.
    std::vector<double> livesCurve;
};

struct PlaytestReport {
    /// False only says that no win was found.
    bool isWinnable = false;
    /// Which of the trials is the best win.
    std::optional<std::size_t> proof;
    /// Indexed by BotSkill.
    std::array<SkillReport, botSkills.size()> skills;
    Grid<int> kills;
    Grid<int> leaks;
    /// The waves that hurt far more than those before them.
    std::vector<int> spikes;
    std::vector<Problem> findings;
};

/// The skills take turns, the expert first, so that a verdict comes early.
std::vector<TrialPlan> planTrials(int games, std::int64_t seed);

/// One game for each allowed kind of tower that does damage.
std::vector<TrialPlan> planLoneTowerTrials(const Scenario& scenario, std::int64_t seed);

/// The scenario must be playable. `isCancelled` is asked every few milliseconds.
Trial playTrial(const std::shared_ptr<const Scenario>& scenario, const TrialPlan& plan,
                const std::function<bool()>& isCancelled = {});

/// Takes any trials of the scenario. Those of a lone tower only say whether that tower wins.
PlaytestReport summarise(const Scenario& scenario, std::span<const Trial> trials);

} // namespace ravelin
