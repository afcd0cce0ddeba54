// Mixes the music and the effects, each at its own volume, into samples for a device.
#pragma once

#include "views/audio/Foley.h"
#include "views/audio/Jukebox.h"
#include "views/audio/Limiter.h"
#include "views/audio/Reverb.h"

namespace ravelin::audio {

/// What the player and the screen want to hear.
struct Programme {
    /// The name of a piece, or empty for none.
    QString music;
    int musicPercent = 100;
    int effectsPercent = 100;
};

class Mixer {
public:
    /// No sample is louder.
    static constexpr float ceiling = 0.89F;

    /// The songbook must outlive it, and hold every piece that is asked for.
    explicit Mixer(const Songbook& songbook) : m_songbook(songbook) {}

    void follow(const Programme& programme);
    void play(const Call& call);
    /// Drops all that is sounding. The music begins again when next it is rendered.
    void hush();

    /// Whole blocks, left and right by turns.
    void render(std::span<float> samples);
    /// Nothing plays, and the last echo has died.
    bool isIdle() const;

private:
    /// A gain that glides to where it is wanted.
    struct Fader {
        float wanted = 1;
        float gain = 1;

        void glide(float seconds);
    };

    bool isMusicPlaying() const;
    Block nextBlock();

    const Songbook& m_songbook;
    Jukebox m_jukebox;
    Foley m_foley;
    Fader m_music;
    Fader m_effects;
    Fader m_duck;
    Reverb m_reverb;
    Limiter m_limiter{ceiling};
    float m_echoSeconds = 0;
};

} // namespace ravelin::audio
