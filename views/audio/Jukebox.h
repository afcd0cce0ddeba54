// Loops one piece of music, and cross-fades to the next.
#pragma once

#include "views/audio/Bus.h"

namespace ravelin::audio {

class Jukebox {
public:
    static constexpr float fadeSeconds = 2;

    /// Null fades to silence. Pieces of one length share their chords, so one joins the other
    /// at the same bar.
    void choose(const Piece* piece) { m_chosen = piece; }
    /// At once. The chosen piece begins again when next it is heard.
    void stop() { m_tracks.clear(); }
    bool isPlaying() const { return m_chosen != nullptr || !m_tracks.empty(); }

    void addTo(Bus& bus, float gain);

private:
    struct Track {
        Performance performance;
        /// From 0 to 1.
        float fade = 0;
        float gain = 0;
    };

    void startChosen();

    const Piece* m_chosen = nullptr;
    std::vector<Track> m_tracks;
    Random m_random;
};

} // namespace ravelin::audio
