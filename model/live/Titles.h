// What to call the things that rule sets and levels define, and how to tell the time.
#pragma once

#include "model/base/Translated.h"
#include "model/bots/BotSkill.h"
#include "model/generator/Generator.h"
#include "model/history/Timeline.h"

namespace ravelin {

template <class Kind>
    requires requires(const Kind& kind) { kind.id; }
QString titleOf(const Kind& kind) {
    return kind.name.isEmpty() ? kind.id : translated(kind.name);
}

/// A specialisation goes by its own name.
QString titleOf(const TowerKind& kind, Grade grade);
QString titleOf(const Level& level);
QString titleOf(Difficulty difficulty);
QString titleOf(BotSkill skill);
QString titleOf(LevelStyle style);

/// Whether its coming and its death deserve a fuss.
bool isBoss(const EnemyKind& kind);

LevelStyle styleOf(const Level& level);
/// As "Maze · 20 waves". Throws a FileError if that takes rules that cannot be read.
QString summaryOf(const Level& level);

/// What the game's clock shows. It does not run until the first wave is called.
Ticks clockOf(const Timeline& timeline);
/// As 7:05.
QString clockText(Ticks time);

} // namespace ravelin
