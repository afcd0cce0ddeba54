// A match with its history. It can be wound back to any moment, watched from there, or played on.
#pragma once

#include "model/history/History.h"

#include <map>

namespace ravelin {

class Timeline {
public:
    /// Its history begins here.
    explicit Timeline(Match match);
    /// `latest` is where the history ends. Throws a FileError if the two do not fit.
    Timeline(Match latest, History history);

    /// Plays a bot's orders again, up to `end`.
    static Timeline ofOrders(Match start, std::span<const GivenOrder> orders, Ticks end);

    /// The moment that it is wound to. References to these stay valid through a seek.
    const Match& match() const { return m_match; }
    const Game& game() const { return m_match.game(); }
    const State& state() const { return m_match.state(); }
    /// What the last order or tick brought about.
    std::span<const Event> events() const { return m_events; }

    const History& history() const { return m_history; }
    const Match& latest() const { return m_latest ? *m_latest : m_match; }
    Ticks start() const { return m_history.snapshots.front().state.tick; }
    Ticks end() const { return latest().state().tick; }
    bool isWoundBack() const { return m_latest.has_value(); }

    /// Playing. When it is wound back, these two and `cutHere` give up all that came later.
    std::optional<Refusal> give(const Order& order);
    void tick();
    void cutHere();

    /// To just before that tick's orders; or to the very latest moment.
    void seek(Ticks tick);
    /// As much of that as takes about half a frame. True once it is there.
    bool approach(Ticks tick);
    /// Winds back to just before the last order, which playing on forgets. False if there is none.
    bool takeBack();
    /// Watching: the recorded orders of this tick, and the tick. It does nothing at the end.
    /// On a huge map it may give only some of the orders, and leave the rest to the next call.
    void replayTick();

    /// The first tick at which playing the record again did not give what was recorded, as under a
    /// later release's simulation. Watching goes on from each snapshot all the same.
    std::optional<Ticks> divergence() const { return m_divergence; }

private:
    std::optional<Snapshot> bookmark() const;
    void keep(std::optional<Snapshot> bookmark);
    void resume(const Snapshot& snapshot);
    bool isOrderDue() const;
    void replayOrder();
    void arrive();

    Match m_match;
    History m_history;
    /// How many of the history's orders `m_match` has had.
    std::size_t m_given = 0;
    /// On a huge map, the match just before each of the latest orders, by the order's place.
    std::map<std::size_t, Snapshot> m_bookmarks;
    std::optional<Match> m_latest;
    std::vector<Event> m_events;
    std::optional<Ticks> m_divergence;
};

} // namespace ravelin
