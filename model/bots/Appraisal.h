// What towers and troops are worth, judged from their definitions alone.
#pragma once

#include "model/rules/RuleSet.h"

namespace ravelin {

bool canHit(const TowerStats& stats, Layers layer);

/// Damage each second against a small group, with an allowance for slowing it.
std::int64_t firepowerOf(const TowerStats& stats);

/// Average money each minute.
std::int64_t earningsOf(const TowerStats& stats);

/// Health, with its shield and all that comes out of it.
std::int64_t bulkOf(const EnemyKind& kind, const RuleSet& rules);

} // namespace ravelin
