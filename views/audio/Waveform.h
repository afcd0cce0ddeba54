// One cycle of a wave, built from its harmonics so that it does not alias.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ravelin::audio {

class Waveform {
public:
    /// The strengths of the harmonics from the first. Every waveform is as loud as a sine.
    explicit Waveform(std::span<const float> harmonics);

    /// A whole cycle is 2^32.
    float at(std::uint32_t phase) const {
        constexpr std::uint32_t stride = 1U << (32U - sizeBits);
        const std::uint32_t index = phase / stride;
        const float along = static_cast<float>(static_cast<int>(phase % stride)) / stride;
        return m_samples[index] + (m_samples[index + 1] - m_samples[index]) * along;
    }

private:
    static constexpr unsigned sizeBits = 10;

    std::vector<float> m_samples;
};

} // namespace ravelin::audio
