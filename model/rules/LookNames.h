// The names that a rule set may give as a `look`. The game ships pictures for each.
#pragma once

#include <QStringList>

namespace ravelin {

enum class LookOf { Tower, Enemy, Attack, Pool };

QStringList lookNames(LookOf what);

/// Says so if `look` is neither empty nor one of those names.
QString flawOfLook(const QString& look, LookOf what);

} // namespace ravelin
