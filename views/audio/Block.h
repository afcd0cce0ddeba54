// The short stretch of stereo sound in which everything is rendered, and the measures of sound.
#pragma once

#include "model/base/Random.h"

#include <array>
#include <cmath>
#include <numbers>

namespace ravelin::audio {

constexpr int sampleRate = 48'000;
/// Notes start, and envelopes and filters move, once a block.
constexpr int blockFrames = 64;
constexpr float blockSeconds = static_cast<float>(blockFrames) / sampleRate;
constexpr float pi = std::numbers::pi_v<float>;

using Channel = std::array<float, blockFrames>;

struct Block {
    Channel left{};
    Channel right{};
};

/// A gain for each ear.
struct Balance {
    float left = 1;
    float right = 1;

    Balance operator*(float gain) const { return {left * gain, right * gain}; }
};

/// From -1 on the left to 1 on the right, equally loud everywhere.
inline Balance balanceAt(float pan) {
    return {std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

/// The gains glide across the block, so that a change does not click.
inline void mixInto(Block& sum, const Channel& left, const Channel& right, Balance from,
                    Balance to) {
    for (int frame = 0; frame < blockFrames; ++frame) {
        const float along = static_cast<float>(frame + 1) / blockFrames;
        sum.left[frame] += left[frame] * (from.left + (to.left - from.left) * along);
        sum.right[frame] += right[frame] * (from.right + (to.right - from.right) * along);
    }
}

inline float gainOf(float decibels) {
    return std::pow(10.F, decibels / 20);
}

inline float ratioOf(float semitones) {
    return std::exp2(semitones / 12);
}

constexpr float middleC = 261.6256F;

/// From -1 to 1.
inline float wobble(Random& random) {
    return static_cast<float>(static_cast<std::int32_t>(random.next())) * 0x1p-31F;
}

} // namespace ravelin::audio
