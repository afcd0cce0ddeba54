#include "views/audio/Mixer.h"

#include "model/base/Names.h"

#include <algorithm>

namespace ravelin::audio {
namespace {

constexpr float volumeSeconds = 0.05F;
constexpr float duckSeconds = 0.25F;
constexpr float unduckSeconds = 2.5F;

/// Squared, so that the slider's steps sound about even.
float gainAtVolume(int percent) {
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * share;
}

} // namespace

void Mixer::Fader::glide(float seconds) {
    const float step = blockSeconds / seconds;
    gain = std::clamp(wanted, gain - step, gain + step);
}

void Mixer::follow(const Programme& programme) {
    const bool wasIdle = isIdle();
    m_jukebox.choose(programme.music.isEmpty() ? nullptr : &m_songbook.at(programme.music));
    m_music.wanted = gainAtVolume(programme.musicPercent);
    m_effects.wanted = gainAtVolume(programme.effectsPercent);
    if (wasIdle) {
        m_music.gain = m_music.wanted;
        m_effects.gain = m_effects.wanted;
    }
}

void Mixer::play(const Call& call) {
    if (m_effects.wanted > 0) {
        m_foley.play(m_songbook.at(nameOf(call.effect)), call);
    }
}

void Mixer::hush() {
    m_jukebox.stop();
    m_foley.stop();
    m_music.gain = m_music.wanted;
    m_reverb = Reverb();
    m_limiter = Limiter(ceiling);
    m_echoSeconds = 0;
}

bool Mixer::isMusicPlaying() const {
    return m_jukebox.isPlaying() && (m_music.gain > 0 || m_music.wanted > 0);
}

bool Mixer::isIdle() const {
    return !isMusicPlaying() && !m_foley.isPlaying() && m_echoSeconds <= 0;
}

Block Mixer::nextBlock() {
    const bool hasMusic = isMusicPlaying();
    m_echoSeconds =
        hasMusic || m_foley.isPlaying() ? Reverb::seconds : m_echoSeconds - blockSeconds;
    m_duck.wanted = m_foley.duck();
    m_duck.glide(m_duck.wanted < m_duck.gain ? duckSeconds : unduckSeconds);
    m_music.glide(volumeSeconds);
    m_effects.glide(volumeSeconds);

    Bus bus;
    if (hasMusic) {
        m_jukebox.addTo(bus, m_music.gain * m_duck.gain);
    } else {
        m_jukebox.stop();
    }
    m_foley.addTo(bus, m_effects.gain);
    // No time passes for an idle mixer, so its effects would never be ready again.
    if (isIdle() || (m_effects.gain == 0 && m_effects.wanted == 0)) {
        m_foley.stop();
    }
    m_reverb.addEchoes(bus.sent, bus.direct);
    return m_limiter.limit(bus.direct);
}

void Mixer::render(std::span<float> samples) {
    for (auto sample = samples.begin(); samples.end() - sample >= 2 * blockFrames;) {
        const Block block = nextBlock();
        for (int frame = 0; frame < blockFrames; ++frame) {
            *sample++ = block.left[frame];
            *sample++ = block.right[frame];
        }
    }
}

} // namespace ravelin::audio
