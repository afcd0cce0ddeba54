// Easy, normal and hard, of which one is down.
#pragma once

#include "model/rules/RuleSet.h"

#include <QPushButton>

namespace ravelin {

inline constexpr std::array everyDifficulty{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};

/// In that order. `owner` keeps the group that they are in.
QList<QPushButton*> newDifficultyButtons(QObject* owner, Difficulty chosen,
                                         const std::function<void(Difficulty)>& choose);

} // namespace ravelin
