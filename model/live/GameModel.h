// Owns a match, and tells the views what happens in it.
#pragma once

#include "model/history/Match.h"
#include "model/live/TileModel.h"
#include "model/live/TowerModel.h"
#include "model/live/WaveModel.h"

namespace ravelin {

class GameModel : public QObject {
    Q_OBJECT
public:
    explicit GameModel(Match match, QObject* parent = nullptr);

    const Match& match() const { return m_match; }
    const Game& game() const { return m_match.game(); }
    const State& state() const { return m_match.state(); }

    TileModel& tiles() { return m_tiles; }
    TowerModel& towers() { return m_towers; }
    WaveModel& waves() { return m_waves; }

    /// False, after `refused`, if the order cannot be carried out.
    bool give(const Order& order);

    /// Ticks while `wantsMore` says so and the game is not over.
    void run(const std::function<bool()>& wantsMore);

signals:
    /// The events are valid only during the call.
    void happened(std::span<const ravelin::Event> events);
    /// Once after an order, and once after a run of ticks.
    void changed();
    void refused(const QString& reason);

private:
    void tellEvents();

    Match m_match;
    TileModel m_tiles;
    TowerModel m_towers;
    WaveModel m_waves;
};

} // namespace ravelin
