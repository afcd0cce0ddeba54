#include "views/audio/Performance.h"

#include <algorithm>

namespace ravelin::audio {

Performance Performance::once(const Piece& piece, float pitch, Random random) {
    Performance performance(piece, random);
    performance.m_semitones = 12 * std::log2(pitch);
    return performance;
}

Performance Performance::looped(const Piece& piece, double fromSecond, Random random) {
    Performance performance(piece, random);
    performance.m_loops = true;
    performance.m_second = fromSecond;
    return performance;
}

bool Performance::isOver() const {
    return !m_loops && m_nextNote == m_piece->notes.size() && m_voices.empty();
}

Block Performance::render() {
    if (m_loops && m_second >= m_piece->seconds) {
        m_second -= m_piece->seconds;
        m_nextNote = 0;
    }
    startDueNotes();
    m_second += blockSeconds;
    Block block;
    for (Voice& voice : m_voices) {
        voice.addTo(block);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isOver(); });
    return block;
}

void Performance::startDueNotes() {
    // No player strikes two notes alike.
    constexpr float unevenness = 0.08F;
    const std::vector<Note>& notes = m_piece->notes;
    for (; m_nextNote < notes.size() && notes[m_nextNote].start <= m_second; ++m_nextNote) {
        Note note = notes[m_nextNote];
        note.length -= static_cast<float>(m_second - note.start);
        if (note.length < 0) {
            continue;
        }
        note.pitch += m_semitones;
        note.force *= 1 + unevenness * wobble(m_random);
        for (const Tone& tone : *note.instrument) {
            m_voices.emplace_back(tone, note, m_random);
        }
    }
}

} // namespace ravelin::audio
