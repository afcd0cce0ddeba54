// What towers and troops are worth, judged from their definitions alone.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

/// A group under fire, taken as so many of its toughest member. By default, a crowd of small fry.
struct Force {
    std::int64_t health = 6000;
    std::int64_t toughest = 300;
};

bool canHit(const TowerStats& stats, Layers layer);
bool doesDamage(const TowerStats& stats);

/// Damage each second against `force`, without overkill, and with an allowance for slowing it.
std::int64_t firepowerOf(const TowerStats& stats, Force force = {});

/// Average money each minute.
std::int64_t earningsOf(const TowerStats& stats);

/// Health, with its shield and all that comes out of it.
std::int64_t bulkOf(const EnemyKind& kind, const RuleSet& rules);

} // namespace ravelin
