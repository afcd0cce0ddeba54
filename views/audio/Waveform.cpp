#include "views/audio/Waveform.h"

#include "views/audio/Block.h"

#include <numeric>

namespace ravelin::audio {

Waveform::Waveform(std::span<const float> harmonics) : m_samples((1U << sizeBits) + 1) {
    const float strength =
        std::sqrt(std::inner_product(harmonics.begin(), harmonics.end(), harmonics.begin(), 0.F));
    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const float angle = 2 * pi * static_cast<float>(index) / (1U << sizeBits);
        float multiple = 0;
        for (const float harmonic : harmonics) {
            multiple += angle;
            m_samples[index] += harmonic / strength * std::sin(multiple);
        }
    }
}

} // namespace ravelin::audio
