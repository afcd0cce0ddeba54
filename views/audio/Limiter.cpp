#include "views/audio/Limiter.h"

#include <algorithm>

namespace ravelin::audio {

Block Limiter::limit(const Block& next) {
    constexpr float recoverySeconds = 0.25F;
    float peak = m_ceiling;
    for (int frame = 0; frame < blockFrames; ++frame) {
        peak = std::max({peak, std::abs(next.left[frame]), std::abs(next.right[frame])});
    }
    const float nextGain = m_ceiling / peak;
    const float recovered = m_gain + (1 - m_gain) * blockSeconds / recoverySeconds;
    const float gain = std::min({recovered, m_heldGain, nextGain});
    Block limited;
    mixInto(limited, m_held.left, m_held.right, Balance{} * m_gain, Balance{} * gain);
    m_held = next;
    m_heldGain = nextGain;
    m_gain = gain;
    return limited;
}

} // namespace ravelin::audio
