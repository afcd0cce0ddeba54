// Shows that the window is at work, with a moving bar, while long work holds it up.
#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include <future>

namespace ravelin {

/// It appears once the work has taken a while, and goes with its scope. No events are handled
/// meanwhile, so nothing changes under the work.
class WaitNote : public QWidget {
    Q_OBJECT
public:
    explicit WaitNote(QWidget* window);

    /// Work on this thread calls it every few frames.
    void keepMoving();

    /// Runs `work` on another thread, and returns or throws what it does. It may read what the
    /// window shows, but not change it.
    auto await(auto&& work) {
        auto result = std::async(std::launch::async, std::ref(work));
        while (result.wait_for(stepTime) != std::future_status::ready) {
            keepMoving();
        }
        return result.get();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr std::chrono::milliseconds stepTime{25};

    QElapsedTimer m_clock;
};

} // namespace ravelin
