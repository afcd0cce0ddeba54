// Measures one level of a campaign by the games of bots. docs/campaign.md defines the figures.
#pragma once

#include "model/workshop/TrialPool.h"

namespace ravelin {

/// The novice and the average bot play so many games on each difficulty.
inline constexpr int auditGames = 20;

struct LevelAudit {
    /// Easy, normal and hard.
    template <class T>
    using ByDifficulty = std::array<T, 3>;

    /// On normal.
    std::shared_ptr<const Scenario> scenario;
    /// The expert's rehearsed games.
    ByDifficulty<Trial> best{};
    ByDifficulty<int> noviceWins{};
    ByDifficulty<int> averageWins{};
    /// The enemies' health, beside that on normal, at which the average bot wins half its games.
    /// A siege has none.
    std::optional<Percent> margin{};
    /// How many clearly different builds won on normal, up to three.
    int builds = 0;
    /// The ids of the kinds of tower that won alone on normal.
    QStringList loneWinners{};
    /// The average bot's games on normal in which one wave took its first life and its last.
    int suddenLosses = 0;
};

/// The level must be playable. `onTrial` is called on the threads that play.
LevelAudit auditLevel(const Level& level, const RuleSet& rules,
                      const std::function<void(const Trial&)>& onTrial = {});

/// The enemies' health, beside the scenario's, at which games of that plan are won half the time.
/// It plays `rounds` times four games, each with a seed of its own.
Percent marginOf(const Scenario& scenario, TrialPlan plan, int rounds,
                 const std::function<void(const Trial&)>& onTrial = {});

} // namespace ravelin
