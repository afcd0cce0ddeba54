// Plays effects, and thins them so that a crowd of them neither swamps the music nor drones.
#pragma once

#include "views/audio/Bus.h"
#include "views/audio/Effect.h"

namespace ravelin::audio {

class Foley {
public:
    /// Does nothing if the piece has only just been played, or the din is at its thickest.
    void play(const Piece& piece, const Call& call);
    /// At once, and forgetting what was played.
    void stop();
    bool isPlaying() const { return !m_sounding.empty(); }
    /// The gain that the effects leave the music.
    float duck() const;

    void addTo(Bus& bus, float gain);

private:
    struct Sounding {
        Performance performance;
        Balance balance;
    };

    /// How an effect has been used lately.
    struct Habit {
        double playedAt = 0;
        double readyAt = 0;
        /// Rises by one each time, and ebbs.
        float wear = 0;
    };

    int dinCount() const;

    std::vector<Sounding> m_sounding;
    std::map<const Piece*, Habit> m_habits;
    double m_second = 0;
    float m_gain = 0;
    Random m_random;
};

} // namespace ravelin::audio
