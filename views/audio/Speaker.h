// Keeps the default output device fed from the mixer, for as long as there is something to hear.
#pragma once

#include "views/audio/Mixer.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

class QAudioDevice;
class QAudioSink;
class QIODevice;
class QMediaDevices;

namespace ravelin::audio {

/// Made, used and destroyed on a thread of its own.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    void follow(const Programme& programme);
    void play(std::span<const Call> calls);

private:
    void wake();
    /// Opens, changes or closes the sink, as the mixer and the devices now require.
    void lookForDevice();
    void open(const QAudioDevice& device);
    void close();
    void feed();

    Songbook m_songbook;
    Mixer m_mixer;
    QTimer m_feedTimer;
    QTimer m_lookTimer;
    QElapsedTimer m_lastFed;
    std::unique_ptr<QMediaDevices> m_devices;
    QByteArray m_deviceId;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    std::vector<float> m_samples;
    /// Until the next look. Meanwhile effects are dropped, so that they do not pile up.
    bool m_isMissingDevice = false;
    bool m_isClosing = false;
};

} // namespace ravelin::audio
