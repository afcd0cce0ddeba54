// The thread that the speaker lives on, so that a busy window leaves no gap in the sound.
#pragma once

#include "views/audio/Speaker.h"

#include <QThread>

namespace ravelin::audio {

class SoundThread {
public:
    SoundThread();
    ~SoundThread();

    /// Returns at once. Errands are run in order.
    void send(std::function<void(Speaker&)> errand);

private:
    QThread m_thread;
    QObject m_letterbox;
    /// Touched only on the thread.
    std::unique_ptr<Speaker> m_speaker;
};

} // namespace ravelin::audio
