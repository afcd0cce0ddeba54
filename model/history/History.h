// The record of a match from its first tick: enough to go to any moment of it, and to chart it.
#pragma once

#include "model/history/Match.h"
#include "model/history/PackedEnemies.h"

namespace ravelin {

/// A match as it stood before the orders of its tick.
struct Snapshot {
    /// Without its enemies, if those are packed.
    State state;
    std::optional<Opponent> opponent;
    QString checksum;
    std::optional<PackedEnemies> packedEnemies;

    /// The enemies are packed if there are more than `mostLoose`.
    static Snapshot of(const Match& match, std::size_t mostLoose = 16);

    /// These throw a FileError if it could not have come from a match of the scenario.
    State wholeState(const RuleSet& rules) const;
    Match resume(const std::shared_ptr<const Scenario>& scenario,
                 std::shared_ptr<const Terrain> similar = {}) const;

    static constexpr auto fields() {
        return std::tuple{field("state", &Snapshot::state).required(),
                          field("opponent", &Snapshot::opponent),
                          field("checksum", &Snapshot::checksum),
                          field("packedEnemies", &Snapshot::packedEnemies)};
    }
};

/// About what it takes to play so many ticks and orders again, in ticks of one enemy.
std::int64_t workOf(Ticks ticks, std::size_t orders, const Game& game);

/// A few figures about one moment, for the charts.
struct Sample {
    Ticks tick;
    int wave = 0;
    Lives lives;
    Money money;
    /// The health of the enemies on the board, as it would be in the first wave.
    Health pressure;
    std::int64_t leaks = 0;

    static Sample of(const Game& game);

    static constexpr auto fields() {
        return std::tuple{field("tick", &Sample::tick),         field("wave", &Sample::wave),
                          field("lives", &Sample::lives),       field("money", &Sample::money),
                          field("pressure", &Sample::pressure), field("leaks", &Sample::leaks)};
    }
};

/// Each list is sorted by tick. Snapshots and samples are thinned as they grow, so that hours of
/// play take no more memory than minutes; only a seek then takes longer.
struct History {
    std::vector<GivenOrder> orders;
    /// Never empty. There is one at each wave, at least every half minute, more often in a
    /// crowd, and just after many builds on a huge map.
    std::vector<Snapshot> snapshots;
    std::vector<Sample> samples;
    /// How often play has gone on from an earlier moment.
    int rewinds = 0;

    /// After each tick.
    void note(const Match& match);
    /// Forgets all after `tick`, and all orders but the first so many.
    void cut(Ticks tick, std::size_t orderCount);

    /// The last that is not after `tick`, or else the first.
    const Snapshot& snapshotBy(Ticks tick) const;
    /// A moment worth going back to after a loss: the last snapshot before half the lives had gone.
    Ticks beforeTheFall() const;
    std::size_t ordersBefore(Ticks tick) const;
};

} // namespace ravelin
