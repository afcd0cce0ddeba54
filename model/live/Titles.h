// What to call the things that rule sets and levels define.
#pragma once

#include "model/bots/BotSkill.h"
#include "model/level/Level.h"

namespace ravelin {

/// A name or description from a data file, in the user's language if we ship a translation of it.
QString translated(const QString& text);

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

} // namespace ravelin
