#include "views/audio/Reverb.h"

#include <algorithm>

namespace ravelin::audio {
namespace {

// Primes, so that no two echoes keep falling together.
constexpr std::array diffuserFrames{229, 173, 613, 449};
constexpr std::array lineFrames{1487, 1877, 2243, 2663, 3061, 3529, 4013, 4583};
constexpr float diffusion = 0.65F;
/// One-pole filters: the bass stays out of the hall, and the treble dies first in it.
constexpr float rumblePole = 0.03F;
constexpr float dullingPole = 0.55F;
/// Keeps a dying echo out of the slow denormal numbers.
constexpr float noiseFloor = 1e-12F;

using Echoes = std::array<Channel, lineFrames.size()>;

/// A Hadamard transform: each line gets some of every other.
void scatter(Echoes& echoes) {
    for (std::size_t bit = 1; bit < echoes.size(); bit *= 2) {
        for (std::size_t line = 0; line < echoes.size(); ++line) {
            if ((line & bit) != 0) {
                continue;
            }
            for (int frame = 0; frame < blockFrames; ++frame) {
                const float other = echoes[line | bit][frame];
                echoes[line | bit][frame] = echoes[line][frame] - other;
                echoes[line][frame] += other;
            }
        }
    }
}

} // namespace

Channel Reverb::Delay::read() const {
    Channel samples;
    const std::size_t straight = std::min(samples.size(), m_samples.size() - m_place);
    std::copy_n(m_samples.data() + m_place, straight, samples.data());
    std::copy_n(m_samples.data(), samples.size() - straight, samples.data() + straight);
    return samples;
}

void Reverb::Delay::write(const Channel& samples) {
    const std::size_t straight = std::min(samples.size(), m_samples.size() - m_place);
    std::copy_n(samples.data(), straight, m_samples.data() + m_place);
    std::copy_n(samples.data() + straight, samples.size() - straight, m_samples.data());
    m_place = (m_place + samples.size()) % m_samples.size();
}

Reverb::Reverb() : m_diffusers(diffuserFrames.begin(), diffuserFrames.end()) {
    const float scatterGain = std::sqrt(static_cast<float>(lineFrames.size()));
    for (const int frames : lineFrames) {
        Line& line = m_lines.emplace_back(Line{Delay(frames)});
        line.gain = gainOf(-60 * line.delay.seconds() / seconds) / scatterGain;
    }
}

Channel Reverb::diffused(const Block& sent) {
    Channel samples;
    for (int frame = 0; frame < blockFrames; ++frame) {
        const float middle = (sent.left[frame] + sent.right[frame]) / 2 + noiseFloor;
        m_rumble += rumblePole * (middle - m_rumble);
        samples[frame] = middle - m_rumble + noiseFloor;
    }
    for (Delay& diffuser : m_diffusers) {
        Channel held = diffuser.read();
        for (int frame = 0; frame < blockFrames; ++frame) {
            const float fed = samples[frame] + diffusion * held[frame];
            samples[frame] = held[frame] - diffusion * fed;
            held[frame] = fed;
        }
        diffuser.write(held);
    }
    return samples;
}

void Reverb::addEchoes(const Block& sent, Block& sum) {
    const Channel fresh = diffused(sent);
    Echoes echoes;
    std::ranges::transform(m_lines, echoes.begin(), [](Line& line) { return line.delay.read(); });
    for (int frame = 0; frame < blockFrames; ++frame) {
        for (std::size_t index = 0; index < echoes.size(); ++index) {
            Line& line = m_lines[index];
            line.dulled += dullingPole * (echoes[index][frame] - line.dulled);
            echoes[index][frame] = line.dulled * line.gain;
        }
    }
    scatter(echoes);
    mixInto(sum, echoes[1], echoes[2], {}, {});
    for (std::size_t index = 0; index < echoes.size(); ++index) {
        std::ranges::transform(echoes[index], fresh, echoes[index].begin(), std::plus());
        m_lines[index].delay.write(echoes[index]);
    }
}

} // namespace ravelin::audio
