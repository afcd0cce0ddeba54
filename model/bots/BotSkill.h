// How well a bot plays.
#pragma once

#include <array>

namespace ravelin {

enum class BotSkill { Novice, Average, Expert };

constexpr auto namesOf(BotSkill /*tag*/) {
    return std::array{"novice", "average", "expert"};
}

inline constexpr std::array botSkills{BotSkill::Novice, BotSkill::Average, BotSkill::Expert};

} // namespace ravelin
