// How much the board holds at once. Valid rules and waves can ask for more than any memory has.
#pragma once

#include "model/base/Limits.h"

#include <cstddef>

namespace ravelin::capacity {

/// Past this, waves and castles hold their enemies back, and broods are not born.
constexpr std::size_t enemies = 2 * std::size_t{limits::enemiesInWave};
/// Past this, towers hold their fire.
constexpr std::size_t shots = 100'000;
/// Past these, no new one is left on the ground.
constexpr std::size_t pools = 10'000;
constexpr std::size_t bombs = 10'000;
/// Past so many events in a tick, mending and chains go on unreported.
constexpr std::size_t events = 1'000'000;

} // namespace ravelin::capacity
