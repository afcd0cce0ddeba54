// Writes saves and replays on another thread, one after another, so that play goes on meanwhile.
#pragma once

#include <QObject>
#include <QThreadPool>

namespace ravelin {

class Scribe : public QObject {
    Q_OBJECT
public:
    explicit Scribe(QObject* parent = nullptr);

    /// `work` may throw a FileError. `then` runs on this thread, with that error's text or nothing.
    void write(std::function<void()> work, std::function<void(const QString&)> then);
    /// Waits for all that has been asked for, and runs what follows each.
    void finish();

private:
    /// It waits for its work when it goes.
    QThreadPool m_thread;
};

} // namespace ravelin
