#include "views/audio/Sound.h"

#include "views/audio/SoundThread.h"

namespace ravelin {

Sound::Sound(QObject* parent) : QObject(parent) {}

Sound::~Sound() = default;

void Sound::open() {
    if (!m_thread) {
        m_thread = std::make_unique<audio::SoundThread>();
        m_clock.start();
        sendProgramme();
    }
}

void Sound::setMusicVolume(int percent) {
    m_musicPercent = percent;
    sendProgramme();
}

void Sound::setEffectsVolume(int percent) {
    m_effectsPercent = percent;
    sendProgramme();
}

void Sound::setMood(Mood mood) {
    if (std::exchange(m_mood, mood) != mood) {
        sendProgramme();
    }
}

void Sound::sendProgramme() {
    constexpr std::array pieces{"", "menu", "building", "battle"};
    if (m_thread) {
        const audio::Programme programme{QString::fromLatin1(pieces[std::to_underlying(m_mood)]),
                                         m_musicPercent, m_effectsPercent};
        m_thread->send([programme](audio::Speaker& speaker) { speaker.follow(programme); });
    }
}

void Sound::play(Cue cue) {
    using enum audio::Effect;
    constexpr std::array effects{Button, Refusal, Hint, Star, Secret};
    if (m_thread) {
        const audio::Call call{effects[std::to_underlying(cue)]};
        m_thread->send([call](audio::Speaker& speaker) { speaker.play({&call, 1}); });
    }
}

void Sound::hear(const Game& game, std::span<const Event> events, QRectF cellsInView) {
    if (!m_thread || m_effectsPercent <= 0) {
        return;
    }
    std::vector<audio::Call> calls =
        m_listener.hear(game, events, cellsInView, Millis{m_clock.elapsed()});
    if (!calls.empty()) {
        m_thread->send(
            [calls = std::move(calls)](audio::Speaker& speaker) { speaker.play(calls); });
    }
}

} // namespace ravelin
