// All that the game's windows know of sound. Nothing here waits for a device.
#pragma once

#include "views/audio/Listener.h"

#include <QElapsedTimer>
#include <QObject>

namespace ravelin {

namespace audio {
class SoundThread;
}

enum class Mood { Silence, Menu, Building, Battle };

enum class Cue {
    Button,
    Refusal,
    Hint,
    /// One appears on the result screen.
    Star,
    Secret,
};

class Sound : public QObject {
    Q_OBJECT

public:
    /// Cheap, and silent until opened.
    explicit Sound(QObject* parent = nullptr);
    ~Sound() override;

    /// Starts the thread that finds a device and plays on it.
    void open();

    void setMusicVolume(int percent);
    void setEffectsVolume(int percent);
    /// The music cross-fades.
    void setMood(Mood mood);
    Mood mood() const { return m_mood; }
    /// Deaths squeak and pop like party toys.
    void setToyBox(bool isToyBox) { m_listener.setToyBox(isToyBox); }

    void play(Cue cue);
    /// Plays the effects of the events, the stings of a win and a loss among them.
    void hear(const Game& game, std::span<const Event> events, QRectF cellsInView);

private:
    void sendProgramme();

    Mood m_mood = Mood::Silence;
    int m_musicPercent = 100;
    int m_effectsPercent = 100;
    audio::Listener m_listener;
    QElapsedTimer m_clock;
    std::unique_ptr<audio::SoundThread> m_thread;
};

} // namespace ravelin
