// Sounds one tone of one note.
#pragma once

#include "views/audio/Block.h"
#include "views/audio/Piece.h"

namespace ravelin::audio {

class Voice {
public:
    /// The tone must outlive it.
    Voice(const Tone& tone, const Note& note, Random& random);

    void addTo(Block& block);
    bool isOver() const { return m_isOver; }

private:
    void moveEnvelope();
    float remainderOf(Transient transient) const;
    float swingOf(Tremor tremor) const;
    void oscillate(Channel& samples);
    void hiss(Channel& samples);
    void filter(Channel& samples);

    const Tone* m_tone;
    /// The note's pitch as a multiple of middle C's.
    float m_pitch;
    float m_length;
    float m_force;
    /// Tremors of two voices never keep step.
    float m_tremorPace;
    float m_age;
    float m_envelope = 0;
    float m_gain = 0;
    /// The oscillator's phase, or the noise's seed.
    std::uint32_t m_phase;
    float m_band = 0;
    float m_low = 0;
    bool m_isOver = false;
};

} // namespace ravelin::audio
