#include "views/audio/Speaker.h"

#include "views/audio/SongbookReader.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QScopedValueRollback>

namespace ravelin::audio {
namespace {

constexpr std::chrono::milliseconds feedPeriod{5};
constexpr std::chrono::microseconds bufferTime{60'000};
constexpr std::chrono::seconds lookPeriod{2};
/// A wireless speaker may take some seconds to wake.
constexpr std::chrono::milliseconds longestStall{4000};
constexpr qsizetype blockBytes = sizeof(Block);

QAudioFormat outputFormat() {
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Float);
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    return format;
}

/// Null if there is none. One that has just appeared may not be marked as the default.
QAudioDevice outputDevice() {
    const QAudioDevice preferred = QMediaDevices::defaultAudioOutput();
    return preferred.isNull() ? QMediaDevices::audioOutputs().value(0) : preferred;
}

} // namespace

Speaker::Speaker()
    : m_songbook(shippedSongbook()),
      m_mixer(m_songbook),
      m_devices(std::make_unique<QMediaDevices>()) {
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedPeriod);
    connect(&m_feedTimer, &QTimer::timeout, this, &Speaker::feed);
    // Qt 6.4 does not announce every device that comes or goes.
    m_lookTimer.setInterval(lookPeriod);
    connect(&m_lookTimer, &QTimer::timeout, this, &Speaker::lookForDevice);
    connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this, &Speaker::lookForDevice,
            Qt::QueuedConnection);
}

Speaker::~Speaker() {
    close();
}

void Speaker::follow(const Programme& programme) {
    m_mixer.follow(programme);
    wake();
}

void Speaker::play(std::span<const Call> calls) {
    if (!m_isMissingDevice) {
        for (const Call& call : calls) {
            m_mixer.play(call);
        }
        wake();
    }
}

void Speaker::wake() {
    if (!m_sink && !m_isMissingDevice) {
        lookForDevice();
    }
}

void Speaker::lookForDevice() {
    if (m_isClosing) {
        return;
    }
    const QAudioDevice device = outputDevice();
    if (m_sink && device.id() == m_deviceId) {
        return;
    }
    close();
    m_isMissingDevice = false;
    if (m_mixer.isIdle()) {
        m_lookTimer.stop();
        return;
    }
    m_lookTimer.start();
    if (!device.isNull()) {
        open(device);
    }
    feed();
}

void Speaker::open(const QAudioDevice& device) {
    const QAudioFormat format = outputFormat();
    m_deviceId = device.id();
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferTime.count()));
    m_stream = m_sink->start();
    m_feedTimer.start();
    m_lastFed.start();
}

void Speaker::close() {
    // A PulseAudio sink runs the thread's events as it is destroyed.
    const QScopedValueRollback closing(m_isClosing, true);
    m_feedTimer.stop();
    m_stream = nullptr;
    m_sink.reset();
}

void Speaker::feed() {
    // A PulseAudio stream that has lost its device keeps its state. In Qt 6.4 it has less than no
    // room, and in later ones it stays full.
    const bool isOpen = m_stream != nullptr && m_sink->state() != QAudio::StoppedState;
    const qsizetype room = isOpen ? m_sink->bytesFree() : -1;
    if (room < 0 || (room < blockBytes && m_lastFed.hasExpired(longestStall.count()))) {
        m_isMissingDevice = true;
        m_mixer.hush();
        close();
    } else if (m_mixer.isIdle()) {
        close();
        lookForDevice();
    } else if (room >= blockBytes) {
        const qsizetype bytes = room / blockBytes * blockBytes;
        m_samples.resize(bytes / sizeof(float));
        m_mixer.render(m_samples);
        m_stream->write(reinterpret_cast<const char*>(m_samples.data()), bytes);
        m_lastFed.start();
    }
}

} // namespace ravelin::audio
