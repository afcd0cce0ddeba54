#include "views/audio/Jukebox.h"

#include <algorithm>

namespace ravelin::audio {

void Jukebox::startChosen() {
    double second = 0;
    for (const Track& track : m_tracks) {
        const Piece& piece = track.performance.piece();
        if (&piece == m_chosen) {
            return;
        }
        if (std::abs(piece.seconds - m_chosen->seconds) < blockSeconds) {
            second = track.performance.second();
        }
    }
    m_tracks.push_back({Performance::looped(*m_chosen, second, Random(m_random.next()))});
}

void Jukebox::addTo(Bus& bus, float gain) {
    constexpr float step = blockSeconds / fadeSeconds;
    if (m_chosen != nullptr) {
        startChosen();
    }
    for (Track& track : m_tracks) {
        const bool isChosen = &track.performance.piece() == m_chosen;
        track.fade = std::clamp(track.fade + (isChosen ? step : -step), 0.F, 1.F);
        // A sine and its cosine keep the power even through a cross-fade.
        const float faded = gain * std::sin(pi / 2 * track.fade);
        bus.add(track.performance, Balance{} * track.gain, Balance{} * faded);
        track.gain = faded;
    }
    std::erase_if(m_tracks, [](const Track& track) { return track.fade == 0; });
}

} // namespace ravelin::audio
