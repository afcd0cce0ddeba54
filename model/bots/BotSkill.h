// How well a bot plays.
#pragma once

#include <array>

namespace ravelin {

enum class BotSkill { Novice, Average, Expert };

constexpr auto namesOf(BotSkill /*tag*/) {
    return std::array{"novice", "average", "expert"};
}

/// How long the expert rehearses: not at all, until it wins, or until it wins well.
enum class Ambition { None, Win, Excel };

inline constexpr std::array botSkills{BotSkill::Novice, BotSkill::Average, BotSkill::Expert};

} // namespace ravelin
