// The hall that everything is heard in: eight delay lines that feed one another.
#pragma once

#include "views/audio/Block.h"

#include <vector>

namespace ravelin::audio {

class Reverb {
public:
    /// The time in which an echo falls by 60 dB.
    static constexpr float seconds = 1.9F;

    Reverb();

    void addEchoes(const Block& sent, Block& sum);

private:
    /// At least a block long, so that a block can be read before it is written.
    class Delay {
    public:
        explicit Delay(int frames) : m_samples(frames) {}

        Channel read() const;
        void write(const Channel& samples);
        float seconds() const { return static_cast<float>(m_samples.size()) / sampleRate; }

    private:
        std::vector<float> m_samples;
        std::size_t m_place = 0;
    };

    struct Line {
        Delay delay;
        float gain = 0;
        float dulled = 0;
    };

    Channel diffused(const Block& sent);

    std::vector<Delay> m_diffusers;
    std::vector<Line> m_lines;
    float m_rumble = 0;
};

} // namespace ravelin::audio
