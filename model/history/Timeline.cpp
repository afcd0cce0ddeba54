#include "model/history/Timeline.h"

#include "model/game/Validation.h"

namespace ravelin {
namespace {

/// As `workOf` counts. It is about half a frame.
constexpr std::int64_t mostWorkAtOnce = 300'000;
/// Orders that are lighter than this are simply played again.
constexpr std::int64_t workWorthABookmark = 10'000;
constexpr std::size_t mostBookmarks = 64;

} // namespace

Timeline::Timeline(Match match)
    : m_match(std::move(match)),
      m_history{{}, {Snapshot::of(m_match)}, {Sample::of(m_match.game())}} {}

Timeline::Timeline(Match latest, History history)
    : m_match(std::move(latest)), m_history(std::move(history)), m_given(m_history.orders.size()) {
    // A seek plays from the snapshot before, so a vast gap would hang it.
    constexpr Ticks longestSeek{std::int64_t{24} * 3600 * ticksPerSecond};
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
               next - snapshot->state.tick < longestSeek &&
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
    std::optional<Snapshot> before = bookmark();
    const std::optional<Refusal> refusal = m_match.give(order);
    m_events.assign_range(m_match.events());
    if (!refusal) {
        cutHere();
        m_history.orders.push_back({state().tick, order});
        keep(std::move(before));
        ++m_given;
    }
    return refusal;
}

void Timeline::tick() {
    m_events.clear();
    if (state().outcome == Outcome::Running) {
        cutHere();
        m_match.tick();
        m_events.assign_range(m_match.events());
        m_history.note(m_match);
    }
}

void Timeline::cutHere() {
    if (m_latest) {
        // Taking a purchase back before anything has come of it is no rewind.
        m_history.rewinds += m_latest->state().waveTicks != state().waveTicks ? 1 : 0;
        m_history.cut(state().tick, m_given);
        m_bookmarks.erase(m_bookmarks.lower_bound(m_given), m_bookmarks.end());
        m_latest.reset();
    }
}

void Timeline::seek(Ticks tick) {
    while (!approach(tick)) {
    }
}

bool Timeline::approach(Ticks tick) {
    if (tick >= end()) {
        if (m_latest) {
            m_match = *std::exchange(m_latest, std::nullopt);
            m_given = m_history.orders.size();
        }
        return true;
    }
    const Snapshot& from = m_history.snapshotBy(tick);
    const bool canGoOn = m_latest && from.state.tick <= state().tick && state().tick < tick;
    if (!m_latest) {
        m_latest = m_match;
    }
    if (!canGoOn) {
        resume(from);
    }
    for (std::int64_t work = 0; m_latest && state().tick < tick;) {
        if (work >= mostWorkAtOnce) {
            return false;
        }
        const std::size_t before = m_given;
        replayTick();
        work += workOf(Ticks{1}, std::max(m_given, before) - before, game());
    }
    return true;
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
    if (const auto marked = m_bookmarks.find(kept); marked != m_bookmarks.end()) {
        resume(marked->second);
        m_given = kept;
    } else {
        resume(m_history.snapshotBy(tick));
    }
    while (state().tick < tick || m_given < kept) {
        if (m_given < kept && isOrderDue()) {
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

std::optional<Snapshot> Timeline::bookmark() const {
    return workOf({}, 1, game()) >= workWorthABookmark ? std::optional(Snapshot::of(m_match))
                                                       : std::nullopt;
}

void Timeline::keep(std::optional<Snapshot> bookmark) {
    if (bookmark) {
        m_bookmarks.insert_or_assign(m_given, std::move(*bookmark));
    }
    if (m_bookmarks.size() > mostBookmarks) {
        m_bookmarks.erase(m_bookmarks.begin());
    }
}

void Timeline::resume(const Snapshot& snapshot) {
    m_match = snapshot.resume(game().scenario, game().terrain);
    m_given = m_history.ordersBefore(state().tick);
}

bool Timeline::isOrderDue() const {
    return m_given < m_history.orders.size() && m_history.orders[m_given].tick <= state().tick;
}

void Timeline::replayOrder() {
    keep(bookmark());
    if (m_match.give(m_history.orders[m_given++].order)) {
        m_divergence = m_divergence.value_or(state().tick);
    }
    m_events.append_range(m_match.events());
}

void Timeline::replayTick() {
    m_events.clear();
    if (!m_latest) {
        return;
    }
    for (std::size_t given = 0; isOrderDue(); ++given) {
        if (workOf({}, given, game()) >= mostWorkAtOnce) {
            return;
        }
        replayOrder();
    }
    const Ticks next = state().tick + Ticks{1};
    m_match.tick();
    m_events.append_range(m_match.events());

    // A match that has ended too soon has diverged, and goes on from the next snapshot.
    const auto snapshot = std::ranges::lower_bound(
        m_history.snapshots, next, {}, [](const Snapshot& each) { return each.state.tick; });
    const bool isStuck = state().tick < next;
    const bool hasSnapshot =
        snapshot != m_history.snapshots.end() && (isStuck || snapshot->state.tick == next);
    if (hasSnapshot && (isStuck || checksumOf(state()) != snapshot->checksum)) {
        m_divergence = m_divergence.value_or(state().tick);
        resume(*snapshot);
    }
    if (state().tick >= end() || (isStuck && !hasSnapshot)) {
        arrive();
    }
}

void Timeline::arrive() {
    while (isOrderDue()) {
        replayOrder();
    }
    if (checksumOf(state()) != checksumOf(m_latest->state())) {
        m_divergence = m_divergence.value_or(state().tick);
    }
    seek(end());
}

} // namespace ravelin
