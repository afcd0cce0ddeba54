// Owns a match and its history, and tells the views what happens in it.
#pragma once

#include "model/history/Timeline.h"
#include "model/live/TileModel.h"
#include "model/live/TowerModel.h"
#include "model/live/WaveModel.h"

#include <QTimer>

namespace ravelin {

/// Whether a build, which can change the costs of every cell, may take more than a frame.
inline bool isOnHugeMap(const Game& game) {
    return game.terrain->map().size() >= 512 * 512;
}

class GameModel : public QObject {
    Q_OBJECT
public:
    /// A timeline that is wound back is a replay to watch.
    explicit GameModel(Timeline timeline, QObject* parent = nullptr);

    const Timeline& timeline() const { return m_timeline; }
    const Game& game() const { return m_timeline.game(); }
    const State& state() const { return m_timeline.state(); }

    TileModel& tiles() { return m_tiles; }
    TowerModel& towers() { return m_towers; }
    WaveModel& waves() { return m_waves; }

    /// False, after `refused`, if the order cannot be carried out.
    bool give(const Order& order);

    /// A long way is gone a step at a time between events, and each step is shown. Whatever else
    /// changes the game goes the rest of the way first.
    void seek(Ticks tick);
    bool isSeeking() const { return m_nextStep.isActive(); }
    /// Takes the last order back, with all that has happened since.
    void takeBack();

    /// Does work that may be long, and returns when it is done. The game stays as it is meanwhile.
    using Waiter = std::function<void(const std::function<void()>& work)>;
    /// For taking back and for the rest of a seek, which may have to play many builds again.
    void setWaiter(Waiter waiter) { m_wait = std::move(waiter); }

    /// While watching, the record plays and orders are refused.
    bool isWatching() const { return m_isWatching; }
    void takeOver();

    bool canRun() const;
    /// Ticks while `wantsMore` says so and it can.
    void run(const std::function<bool()>& wantsMore);

signals:
    /// The events are valid only during the call.
    void happened(std::span<const ravelin::Event> events);
    /// Once after an order, and once after a run of ticks.
    void changed();
    /// Before `changed`, when the game has moved by other than a tick or an order.
    void jumped();
    void refused(const QString& reason);
    /// Before and after an order on a huge map, which may take several frames.
    void working(bool isWorking);

private:
    void finishSeek();
    void wind(const std::function<void(Timeline&)>& change);
    void tellEvents();
    void tellJump();

    Timeline m_timeline;
    bool m_isWatching;
    Ticks m_sought;
    QTimer m_nextStep;
    Waiter m_wait = [](const std::function<void()>& work) { work(); };
    TileModel m_tiles;
    TowerModel m_towers;
    WaveModel m_waves;
};

} // namespace ravelin
