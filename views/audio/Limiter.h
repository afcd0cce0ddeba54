// Keeps sound under a ceiling without distorting it, by hearing it one block ahead.
#pragma once

#include "views/audio/Block.h"

namespace ravelin::audio {

class Limiter {
public:
    explicit Limiter(float ceiling) : m_ceiling(ceiling) {}

    /// Returns the block before.
    Block limit(const Block& next);

private:
    float m_ceiling;
    Block m_held;
    /// The most that the held block can take.
    float m_heldGain = 1;
    float m_gain = 1;
};

} // namespace ravelin::audio
