#include "model/history/Timeline.h"

#include "model/game/Validation.h"

namespace ravelin {

Timeline::Timeline(Match match)
    : m_match(std::move(match)),
      m_history{{}, {Snapshot::of(m_match)}, {Sample::of(m_match.game())}} {}

Timeline::Timeline(Match latest, History history)
    : m_match(std::move(latest)), m_history(std::move(history)), m_given(m_history.orders.size()) {
    // A seek plays from the snapshot before, so a vast gap would hang it.
    constexpr Ticks longestGap{std::int64_t{24} * 3600 * ticksPerSecond};
    bool fits = !m_history.snapshots.empty() &&
                std::ranges::is_sorted(m_history.samples, {}, &Sample::tick) &&
                std::ranges::is_sorted(m_history.orders, {}, &GivenOrder::tick) &&
                (m_history.orders.empty() || (m_history.orders.front().tick >= start() &&
                                              m_history.orders.back().tick <= end()));
    Ticks next = end() + Ticks{1};
    std::int64_t packed = 0;
    for (auto snapshot = m_history.snapshots.rbegin();
         fits && snapshot != m_history.snapshots.rend(); ++snapshot) {
        validate(snapshot->wholeState(game().rules()), *game().scenario);
        packed += snapshot->packedEnemies ? snapshot->packedEnemies->count : 0;
        fits = packed <= limits::values && snapshot->state.tick < next &&
               next - snapshot->state.tick < longestGap &&
               snapshot->opponent.has_value() == game().scenario->isSiege();
        next = snapshot->state.tick;
    }
    if (!fits) {
        throw FileError(Message::tr("the game's history does not fit the game"));
    }
}

Timeline Timeline::ofOrders(Match start, std::span<const GivenOrder> orders, Ticks end) {
    Timeline timeline(std::move(start));
    const auto runTo = [&](Ticks tick) {
        while (timeline.end() < tick && timeline.state().outcome == Outcome::Running) {
            timeline.tick();
        }
    };
    for (const GivenOrder& given : orders) {
        runTo(given.tick);
        timeline.give(given.order);
    }
    runTo(end);
    return timeline;
}

std::optional<Refusal> Timeline::give(const Order& order) {
    const std::optional<Refusal> refusal = m_match.give(order);
    m_events.assign(m_match.events().begin(), m_match.events().end());
    if (!refusal) {
        cutHere();
        m_history.orders.push_back({state().tick, order});
        ++m_given;
    }
    return refusal;
}

void Timeline::tick() {
    m_events.clear();
    if (state().outcome == Outcome::Running) {
        cutHere();
        m_match.tick();
        m_events.assign(m_match.events().begin(), m_match.events().end());
        m_history.note(m_match);
    }
}

void Timeline::cutHere() {
    if (m_latest) {
        // Taking a purchase back before anything has come of it is no rewind.
        m_history.rewinds += m_latest->state().waveTicks != state().waveTicks ? 1 : 0;
        m_history.cut(state().tick, m_given);
        m_latest.reset();
    }
}

void Timeline::seek(Ticks tick) {
    if (tick >= end()) {
        if (m_latest) {
            m_match = *std::exchange(m_latest, std::nullopt);
            m_given = m_history.orders.size();
        }
        return;
    }
    const Snapshot& from = m_history.snapshotBy(tick);
    const bool canGoOn = m_latest && from.state.tick <= state().tick && state().tick < tick;
    if (!m_latest) {
        m_latest = m_match;
    }
    if (!canGoOn) {
        m_match = from.resume(game().scenario);
        m_given = m_history.ordersBefore(state().tick);
    }
    while (m_latest && state().tick < tick) {
        replayTick();
    }
}

bool Timeline::takeBack() {
    if (m_given == 0) {
        return false;
    }
    const std::size_t kept = m_given - 1;
    const Ticks tick = m_history.orders[kept].tick;
    if (!m_latest) {
        m_latest = m_match;
    }
    m_match = m_history.snapshotBy(tick).resume(game().scenario);
    m_given = m_history.ordersBefore(state().tick);
    while (state().tick < tick || m_given < kept) {
        const bool isDue = m_given < kept && m_history.orders[m_given].tick <= state().tick;
        if (isDue) {
            replayOrder();
        } else if (state().outcome == Outcome::Running) {
            m_match.tick();
        } else {
            break;
        }
    }
    // What has been fought since stays on the timeline until the player plays on.
    if (m_latest->state().waveTicks == state().waveTicks) {
        cutHere();
    }
    m_events.clear();
    return true;
}

void Timeline::replayOrder() {
    if (m_match.give(m_history.orders[m_given++].order)) {
        m_divergence = m_divergence.value_or(state().tick);
    }
    m_events.insert(m_events.end(), m_match.events().begin(), m_match.events().end());
}

void Timeline::replayTick() {
    m_events.clear();
    if (!m_latest) {
        return;
    }
    const auto giveDue = [this] {
        while (m_given < m_history.orders.size() &&
               m_history.orders[m_given].tick <= state().tick) {
            replayOrder();
        }
    };
    giveDue();
    const Ticks next = state().tick + Ticks{1};
    m_match.tick();
    m_events.insert(m_events.end(), m_match.events().begin(), m_match.events().end());

    // A match that has ended too soon has diverged, and goes on from the next snapshot.
    const auto snapshot = std::ranges::lower_bound(
        m_history.snapshots, next, {}, [](const Snapshot& each) { return each.state.tick; });
    const bool isStuck = state().tick < next;
    const bool hasSnapshot =
        snapshot != m_history.snapshots.end() && (isStuck || snapshot->state.tick == next);
    if (hasSnapshot && checksumOf(state()) != snapshot->checksum) {
        m_divergence = m_divergence.value_or(state().tick);
        m_match = snapshot->resume(game().scenario);
        m_given = m_history.ordersBefore(state().tick);
    }
    if (state().tick >= end() || (isStuck && !hasSnapshot)) {
        giveDue();
        arrive();
    }
}

void Timeline::arrive() {
    if (checksumOf(state()) != checksumOf(m_latest->state())) {
        m_divergence = m_divergence.value_or(state().tick);
    }
    seek(end());
}

} // namespace ravelin
