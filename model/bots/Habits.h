// The leanings and blind spots that make one bot's game differ from another's.
#pragma once

#include "model/base/Random.h"
#include "model/bots/BotSkill.h"
#include "model/game/Scenario.h"

namespace ravelin {

struct Habits {
    BotSkill skill = BotSkill::Novice;
    /// Decides which towers and sites it overrates.
    std::int64_t taste = 0;
    /// By how much, at most.
    Percent towerBias;
    Percent siteBias;
    /// How many waves it prepares for.
    int foresight = 1;
    /// For how many waves it expects the enemies that it has seen to come again.
    int hindsight = 0;
    Millis thinkingTime{500};
    /// How much of a wave's income it will wait for, rather than buy something cheaper.
    Percent patience;
    /// What it leaves lying in its purse, as a share of what its towers cost.
    Percent hoard;
    /// What it takes a site to be worth, as a share of a wave's income.
    Percent rent;
    /// The share of its starting money that may go on a maze.
    Percent mazeShare;
    /// How strong the defence must seem before money goes on income and healing.
    Percent margin;
    int mostEarners = 0;
    int mostHealers = 0;
    /// Abilities are used on enemies this many cells from a goal. With 0, never.
    int alarmDistance = 0;
    std::optional<TowerKindId> onlyKind;
    /// What it overrates far more than anything else.
    std::optional<TowerKindId> favouriteTower;
    std::optional<EnemyKindId> favouriteTroop;
};

/// The habits for each stage of a game. The last hold to the end.
using Strategy = std::vector<Habits>;

Habits drawHabits(BotSkill skill, Random& random);

/// Some of `habits`, and the rest drawn afresh.
Habits varied(const Habits& habits, Random& random);

/// The towers that the level allows and the bot will build.
std::vector<TowerKindId> kindsOpenTo(const Habits& habits, const Scenario& scenario);

/// How much it overrates a kind of tower.
Percent likingOf(const Habits& habits, TowerKindId kind);

/// From 100% up to `most` more, and always the same for one taste and `subject`.
Percent biasOf(const Habits& habits, int subject, Percent most);

} // namespace ravelin
