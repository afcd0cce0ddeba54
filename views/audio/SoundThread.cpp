#include "views/audio/SoundThread.h"

namespace ravelin::audio {

SoundThread::SoundThread() {
    m_letterbox.moveToThread(&m_thread);
    QMetaObject::invokeMethod(&m_letterbox, [this] { m_speaker.emplace(); }, Qt::QueuedConnection);
    QObject::connect(&m_thread, &QThread::finished, &m_letterbox, [this] { m_speaker.reset(); });
    m_thread.setObjectName(QStringLiteral("sound"));
    m_thread.start(QThread::HighestPriority);
}

SoundThread::~SoundThread() {
    m_thread.quit();
    m_thread.wait();
}

void SoundThread::send(std::function<void(Speaker&)> errand) {
    QMetaObject::invokeMethod(
        &m_letterbox, [this, errand = std::move(errand)] { errand(*m_speaker); },
        Qt::QueuedConnection);
}

} // namespace ravelin::audio
