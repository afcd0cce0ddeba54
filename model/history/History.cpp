#include "model/history/History.h"

namespace ravelin {
namespace {

constexpr Ticks longestGap{30 * ticksPerSecond};
/// It bounds what a seek has to play.
constexpr std::int64_t mostWorkInGap = 3'000'000;
constexpr std::size_t mostSnapshots = 256;
constexpr std::size_t mostSnapshotBytes = std::size_t{24} * 1024 * 1024;
constexpr std::size_t mostSamples = 1024;

Ticks tickOf(const Snapshot& snapshot) {
    return snapshot.state.tick;
}

bool isTooMuch(const std::vector<Snapshot>& snapshots) {
    std::size_t bytes = 0;
    for (const Snapshot& each : snapshots) {
        bytes += each.state.enemies.size() * sizeof(Enemy) +
                 each.state.towers.size() * sizeof(Tower) + each.state.shots.size() * sizeof(Shot) +
                 each.state.pools.size() * sizeof(Pool) + each.state.bombs.size() * sizeof(Bomb);
        if (const std::optional<PackedEnemies>& packed = each.packedEnemies) {
            // Loading checks each enemy, however well it packs.
            constexpr qsizetype leastBytesEach = 8;
            bytes += std::max(packed->bytes.size(), packed->count * leastBytesEach);
        }
    }
    return snapshots.size() > mostSnapshots || (bytes > mostSnapshotBytes && snapshots.size() > 2);
}

/// Drops the one whose neighbours are closest, which keeps the rest evenly spread.
template <class T>
void thin(std::vector<T>& all, auto&& tickAt) {
    std::size_t closest = 1;
    const auto gapAround = [&](std::size_t index) {
        return tickAt(all[index + 1]) - tickAt(all[index - 1]);
    };
    for (std::size_t index = 2; index + 1 < all.size(); ++index) {
        closest = gapAround(index) < gapAround(closest) ? index : closest;
    }
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(closest));
}

} // namespace

std::int64_t workOf(Ticks ticks, std::size_t orders, const Game& game) {
    // A build passes over the whole map.
    constexpr int cellsForOneEnemy = 8;
    return ticks.value * std::ssize(game.state.enemies) +
           static_cast<std::int64_t>(orders) * game.terrain->map().size() / cellsForOneEnemy;
}

Snapshot Snapshot::of(const Match& match, std::size_t mostLoose) {
    Snapshot snapshot{match.state(), match.opponent(), checksumOf(match.state()), {}};
    std::vector<Enemy>& enemies = snapshot.state.enemies;
    if (enemies.size() > mostLoose && enemies.size() <= PackedEnemies::most) {
        snapshot.packedEnemies = PackedEnemies::of(std::exchange(enemies, {}));
    }
    return snapshot;
}

State Snapshot::wholeState(const RuleSet& rules) const {
    State all = state;
    if (packedEnemies) {
        all.enemies = packedEnemies->unpack(rules);
    }
    return all;
}

Match Snapshot::resume(const std::shared_ptr<const Scenario>& scenario,
                       std::shared_ptr<const Terrain> similar) const {
    if (opponent.has_value() != scenario->isSiege()) {
        throw FileError(Message::tr("only a siege has an opponent, and every siege has one"));
    }
    return {resumeGame(scenario, wholeState(scenario->rules()), std::move(similar)), opponent};
}

Sample Sample::of(const Game& game) {
    Sample sample{
        game.state.tick,    game.state.wavesStarted, game.player().lives, game.player().money, {},
        game.player().leaks};
    for (const Enemy& enemy : game.state.enemies) {
        if (enemy.side == Side::Rival) {
            sample.pressure.gain(Health{enemy.health.value * whole.value /
                                        std::max<std::int64_t>(enemy.strength.value, 1)});
        }
    }
    return sample;
}

void History::note(const Match& match) {
    const State& state = match.state();
    const State& last = snapshots.back().state;
    const Ticks gap = state.tick - last.tick;
    const std::size_t given = orders.size() - ordersBefore(last.tick);
    const bool isWholeSecond =
        state.tick.value % ticksPerSecond == 0 && gap.value >= ticksPerSecond;
    const bool isMuchWork =
        workOf(isWholeSecond ? gap : Ticks{}, given, match.game()) >= mostWorkInGap;
    if (state.wavesStarted != last.wavesStarted || gap >= longestGap || isMuchWork) {
        snapshots.push_back(Snapshot::of(match));
        while (isTooMuch(snapshots)) {
            thin(snapshots, tickOf);
        }
    }
    if (state.tick.value % ticksPerSecond == 0 || state.outcome != Outcome::Running) {
        samples.push_back(Sample::of(match.game()));
        if (samples.size() > mostSamples) {
            thin(samples, [](const Sample& sample) { return sample.tick; });
        }
    }
}

void History::cut(Ticks tick, std::size_t orderCount) {
    orders.resize(orderCount);
    snapshots.erase(std::ranges::upper_bound(snapshots, tick, {}, tickOf), snapshots.end());
    samples.erase(std::ranges::upper_bound(samples, tick, {}, &Sample::tick), samples.end());
}

const Snapshot& History::snapshotBy(Ticks tick) const {
    return *(std::ranges::upper_bound(snapshots.begin() + 1, snapshots.end(), tick, {}, tickOf) -
             1);
}

Ticks History::beforeTheFall() const {
    const auto livesAt = [](const Snapshot& snapshot) { return snapshot.state.camps.player.lives; };
    const Lives most = livesAt(*std::ranges::max_element(snapshots, {}, livesAt));
    const auto safe = std::find_if(snapshots.rbegin(), snapshots.rend(),
                                   [&](const Snapshot& each) { return livesAt(each) * 2 >= most; });
    // What did the harm was already on its way by then, so one snapshot further.
    return tickOf(std::next(safe) != snapshots.rend() ? *std::next(safe) : *safe);
}

std::size_t History::ordersBefore(Ticks tick) const {
    return std::ranges::lower_bound(orders, tick, {}, &GivenOrder::tick) - orders.begin();
}

} // namespace ravelin
