#include "views/audio/Speaker.h"

#include "views/audio/SongbookReader.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace ravelin::audio {
namespace {

constexpr std::chrono::milliseconds feedPeriod{5};
constexpr std::chrono::microseconds bufferTime{60'000};
constexpr std::chrono::seconds retryPeriod{2};
constexpr qsizetype blockBytes = sizeof(Block);

QAudioFormat outputFormat() {
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Float);
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    return format;
}

} // namespace

Speaker::Speaker() : m_songbook(shippedSongbook()), m_mixer(m_songbook) {
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedPeriod);
    connect(&m_feedTimer, &QTimer::timeout, this, &Speaker::feed);
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(retryPeriod);
    connect(&m_retryTimer, &QTimer::timeout, this, &Speaker::wake);
    m_devices = std::make_unique<QMediaDevices>();
    connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this, &Speaker::reopen,
            Qt::QueuedConnection);
}

Speaker::~Speaker() = default;

void Speaker::follow(const Programme& programme) {
    m_mixer.follow(programme);
    wake();
}

void Speaker::play(std::span<const Call> calls) {
    // Effects must not pile up for a device that comes later.
    if (!m_sink && (m_retryTimer.isActive() || QMediaDevices::defaultAudioOutput().isNull())) {
        return;
    }
    for (const Call& call : calls) {
        m_mixer.play(call);
    }
    wake();
}

void Speaker::wake() {
    if (m_sink || m_mixer.isIdle()) {
        return;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    const QAudioFormat format = outputFormat();
    m_deviceId = device.id();
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferTime.count()));
    m_stream = m_sink->start();
    m_feedTimer.start();
    feed();
}

void Speaker::close() {
    m_feedTimer.stop();
    m_stream = nullptr;
    m_sink.reset();
}

void Speaker::reopen() {
    if (QMediaDevices::defaultAudioOutput().id() != m_deviceId) {
        close();
    }
    wake();
}

void Speaker::feed() {
    if (m_stream == nullptr || m_sink->state() == QAudio::StoppedState) {
        close();
        m_retryTimer.start();
        return;
    }
    if (m_mixer.isIdle()) {
        close();
        return;
    }
    const qsizetype bytes = m_sink->bytesFree() / blockBytes * blockBytes;
    if (bytes > 0) {
        m_samples.resize(bytes / sizeof(float));
        m_mixer.render(m_samples);
        m_stream->write(reinterpret_cast<const char*>(m_samples.data()), bytes);
    }
}

} // namespace ravelin::audio
