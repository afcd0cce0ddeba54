// The stated limits on what a file may hold. Within them no sum or product in the game overflows.
#pragma once

#include <cstdint>

namespace ravelin::limits {

constexpr int mapSide = 2048;
constexpr std::int64_t fileBytes = std::int64_t{256} * 1024 * 1024;
constexpr int waves = 10'000;
constexpr int enemiesInWave = 1'000'000;
constexpr int nesting = 64;
/// These two bound the memory that a file within the size limit can claim.
constexpr int lines = 5'000'000;
constexpr int values = 20'000'000;

/// How far from the map's corner a route, shot or plane may be, in tiles.
constexpr int coordinate = 4096;
/// The longest single interval or delay: a day.
constexpr std::int64_t millis = 86'400'000;
/// The largest price, reward, damage or health in a rule set.
constexpr std::int64_t amount = 1'000'000'000;
/// Running totals, and health that has grown, stop here.
constexpr std::int64_t total = 1'000'000'000'000;

} // namespace ravelin::limits
