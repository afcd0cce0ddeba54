// Plays a piece, once or round and round, by starting voices as its notes fall due.
#pragma once

#include "views/audio/Voice.h"

namespace ravelin::audio {

class Performance {
public:
    /// The piece must outlive either. `pitch` is a multiple of the written one.
    static Performance once(const Piece& piece, float pitch, Random random);
    /// Notes that are being held at `fromSecond` are taken up.
    static Performance looped(const Piece& piece, double fromSecond, Random random);

    Block render();

    const Piece& piece() const { return *m_piece; }
    double second() const { return m_second; }
    bool isOver() const;

private:
    Performance(const Piece& piece, Random random) : m_piece(&piece), m_random(random) {}

    void startDueNotes();

    const Piece* m_piece;
    Random m_random;
    bool m_loops = false;
    float m_semitones = 0;
    double m_second = 0;
    std::size_t m_nextNote = 0;
    std::vector<Voice> m_voices;
};

} // namespace ravelin::audio
