#include "views/audio/Voice.h"

#include <algorithm>

namespace ravelin::audio {
namespace {

constexpr float inaudible = 0.002F;
constexpr float highestHertz = 16'000;
/// A player lets a note speak before shaking it.
constexpr float vibratoOnset = 0.35F;

/// What is left after `elapsed` of something that falls by 60 dB in `seconds`.
float fallen(float elapsed, float seconds) {
    constexpr float halvings = 9.966F;
    constexpr float mostHalvings = 40;
    return std::exp2(-std::min(halvings * elapsed / seconds, mostHalvings));
}

} // namespace

Voice::Voice(const Tone& tone, const Note& note, Random& random)
    : m_tone(&tone),
      m_pitch(ratioOf(note.pitch)),
      m_length(note.length),
      m_force(note.force),
      m_tremorPace(1 + 0.1F * wobble(random)),
      m_age(-tone.delay),
      // What is struck starts from rest, so that it is equally sharp every time.
      m_phase(tone.waveform && tone.sustain == 0 ? 0 : static_cast<std::uint32_t>(random.next())) {}

void Voice::addTo(Block& block) {
    m_age += blockSeconds;
    if (m_age <= 0) {
        return;
    }
    moveEnvelope();
    Channel samples;
    if (m_tone->waveform) {
        oscillate(samples);
    } else {
        hiss(samples);
    }
    if (m_tone->filter) {
        filter(samples);
    }
    const float gain = m_tone->gain * m_force * m_envelope * (1 + swingOf(m_tone->tremolo));
    const Balance balance = balanceAt(m_tone->pan);
    mixInto(block, samples, samples, balance * m_gain, balance * gain);
    m_gain = gain;
}

void Voice::moveEnvelope() {
    const Tone& tone = *m_tone;
    const float sincePeak = m_age - tone.attack - tone.hold;
    const float sinceEnd = tone.release ? m_age - m_length : 0;
    m_envelope = m_age < tone.attack ? std::sin(pi / 2 * m_age / tone.attack) : 1;
    if (sincePeak > 0) {
        m_envelope = tone.sustain + (1 - tone.sustain) * fallen(sincePeak, tone.decay);
    }
    if (sinceEnd > 0) {
        m_envelope *= fallen(sinceEnd, *tone.release);
    }
    if (m_envelope < inaudible && (sincePeak > 0 || sinceEnd > 0)) {
        m_envelope = 0;
        m_isOver = true;
    }
}

float Voice::remainderOf(Transient transient) const {
    return transient.amount == 0 ? 0 : transient.amount * fallen(m_age, transient.seconds);
}

float Voice::swingOf(Tremor tremor) const {
    return tremor.depth == 0
               ? 0
               : tremor.depth * std::sin(2 * pi * tremor.hertz * m_tremorPace * m_age);
}

void Voice::oscillate(Channel& samples) {
    const Tone& tone = *m_tone;
    const float onset = tone.sustain > 0 ? std::min(m_age / vibratoOnset, 1.F) : 1;
    const float offset = remainderOf(tone.bend) + swingOf(tone.vibrato) * onset;
    const float hertz = std::min(middleC * m_pitch * tone.ratio * ratioOf(offset), highestHertz);
    const auto stride = static_cast<std::uint32_t>(hertz / sampleRate * 0x1p32F);
    for (float& sample : samples) {
        sample = tone.waveform->at(m_phase);
        m_phase += stride;
    }
}

void Voice::hiss(Channel& samples) {
    for (float& sample : samples) {
        m_phase = m_phase * 1'664'525U + 1'013'904'223U;
        sample = static_cast<float>(static_cast<std::int32_t>(m_phase)) * 0x1p-31F;
    }
}

// A state-variable filter with trapezoidal integrators, which stays stable as it moves.
void Voice::filter(Channel& samples) {
    const Tone& tone = *m_tone;
    const float octaves = tone.follow * std::log2(m_pitch) + remainderOf(tone.sweep) +
                          tone.opening * m_envelope * m_force;
    const float hertz = std::min(tone.filter->hertz * std::exp2(octaves), highestHertz);
    const float speed = std::tan(pi * hertz / sampleRate);
    const float damping = 1 / tone.filter->resonance;
    const float scale = 1 / (1 + speed * (speed + damping));
    const Filter::Pass pass = tone.filter->pass;
    float bandState = m_band;
    float lowState = m_low;
    for (float& sample : samples) {
        const float band = scale * bandState + scale * speed * (sample - lowState);
        const float low = lowState + speed * band;
        bandState = 2 * band - bandState;
        lowState = 2 * low - lowState;
        sample = pass == Filter::Pass::Low    ? low
                 : pass == Filter::Pass::Band ? damping * band
                                              : sample - damping * band - low;
    }
    m_band = bandState;
    m_low = lowState;
}

} // namespace ravelin::audio
