#include "views/audio/SoundThread.h"

namespace ravelin::audio {

SoundThread::SoundThread() {
    m_letterbox.moveToThread(&m_thread);
    QMetaObject::invokeMethod(
        &m_letterbox, [this] { m_speaker = std::make_unique<Speaker>(); }, Qt::QueuedConnection);
    QObject::connect(&m_thread, &QThread::finished, &m_letterbox, [this] { m_speaker.reset(); });
    m_thread.setObjectName(QStringLiteral("sound"));
    m_thread.start(QThread::HighestPriority);
}

SoundThread::~SoundThread() {
    m_thread.quit();
    m_thread.wait();
}

void SoundThread::send(std::function<void(Speaker&)> errand) {
    const auto run = [this, errand = std::move(errand)] {
        // The last errands may be run while the speaker is being destroyed.
        if (m_speaker) {
            errand(*m_speaker);
        }
    };
    QMetaObject::invokeMethod(&m_letterbox, run, Qt::QueuedConnection);
}

} // namespace ravelin::audio
