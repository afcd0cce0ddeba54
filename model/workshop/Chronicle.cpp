#include "model/workshop/Chronicle.h"

namespace ravelin {
namespace {

constexpr int ticksBetweenSightings = 20;
constexpr std::size_t roundsRemembered = 300;
/// The oldest enemies, which are the likeliest to leak next.
constexpr std::size_t mostSighted = 256;

Ticks paydayOf(const Game& game) {
    return ticksIn(game.rules().siege.payday);
}

/// The latest wave, or in a siege the payday that is next.
int roundOf(const Game& game) {
    const std::int64_t paydays = (game.state.waveTicks.value - 1) / paydayOf(game).value;
    return game.scenario->isSiege() ? static_cast<int>(paydays) + 1 : game.state.wavesStarted;
}

std::vector<Heat> heatOf(const auto& tally, CellRect bounds) {
    std::vector<Heat> heat;
    for (const auto& [place, amount] : tally) {
        if (const Cell cell{place.second, place.first}; bounds.contains(cell)) {
            heat.push_back({cell, amount});
        }
    }
    return heat;
}

} // namespace

Chronicle::Chronicle(const TrialPlan& plan, const Game& game) {
    m_trial.plan = plan;
    m_trial.lives.push_back(game.player().lives);
}

void Chronicle::note(const Game& game, std::span<const GivenOrder> orders) {
    m_trial.orders.append_range(orders);
    m_trial.spending.note(game, orders);
    for (const Event& event : game.events) {
        noteEvent(game, event);
    }
    if (std::exchange(m_trial.played, game.state.tick) == game.state.tick) {
        return;
    }
    if (game.state.tick.value % ticksBetweenSightings == 0) {
        sight(game);
    }
    if (game.scenario->isSiege() && game.state.waveTicks.value % paydayOf(game).value == 0) {
        m_trial.lives.push_back(game.player().lives);
    }
}

Trial Chronicle::close(const Game& game) {
    m_trial.outcome = game.state.outcome;
    m_trial.lastWave = roundOf(game);
    m_trial.lives.resize(m_trial.lastWave + 1, game.player().lives);
    m_trial.losses.resize(m_trial.lastWave);
    m_trial.kills = heatOf(m_kills, game.terrain->tiles().bounds());
    m_trial.leaks = heatOf(m_leaks, game.terrain->tiles().bounds());
    return std::move(m_trial);
}

void Chronicle::noteEvent(const Game& game, const Event& event) {
    if (event.type == Event::Type::WaveEnd) {
        m_trial.lives.push_back(game.player().lives);
    }
    if (event.side != Side::Rival) {
        return;
    }
    if (event.type == Event::Type::Kill) {
        ++m_kills[{event.at.y.floor(), event.at.x.floor()}];
    } else if (event.type == Event::Type::Leak) {
        noteLoss(traceLeak(game, event), Lives{event.amount});
    } else if (event.type == Event::Type::Batter) {
        noteLoss(roundOf(game), Lives{event.amount});
    }
}

void Chronicle::noteLoss(int wave, Lives lost) {
    if (wave > 0) {
        m_trial.losses.resize(std::max<std::size_t>(m_trial.losses.size(), wave));
        m_trial.losses[wave - 1].gain(lost);
    }
}

void Chronicle::sight(const Game& game) {
    if (m_sightings.size() == roundsRemembered) {
        m_sightings.pop_front();
    }
    std::vector<Sighting>& round = m_sightings.emplace_back();
    round.reserve(std::min(game.state.enemies.size(), mostSighted));
    for (const Enemy& enemy : game.state.enemies) {
        if (enemy.side == Side::Rival && enemy.course != Course::Arrived &&
            round.size() < mostSighted) {
            round.push_back(
                {enemy.id, enemy.kind, cellAt(enemy.position), enemy.wave, enemy.leg.toGo()});
        }
    }
}

int Chronicle::traceLeak(const Game& game, const Event& leak) {
    if (m_sightings.empty()) {
        return roundOf(game);
    }
    // The event names no enemy: it is the one of that kind, now gone, that was nearest to a goal.
    const auto isSuspect = [&](const Sighting& seen) {
        const Enemy* enemy = findById(game.state.enemies, seen.id);
        return leak.kind == Event::Kind(seen.kind) &&
               (enemy == nullptr || enemy->course == Course::Arrived);
    };
    std::vector<Sighting>& latest = m_sightings.back();
    const auto culprit = std::ranges::min_element(
        latest, {}, [&](const Sighting& seen) { return std::pair{!isSuspect(seen), seen.toGo}; });
    if (culprit == latest.end() || !isSuspect(*culprit)) {
        return roundOf(game);
    }
    std::optional<Cell> last;
    for (const std::vector<Sighting>& round : m_sightings) {
        const Sighting* seen = findById(round, culprit->id);
        if (seen != nullptr && std::exchange(last, seen->cell) != seen->cell) {
            ++m_leaks[{seen->cell.y, seen->cell.x}];
        }
    }
    const int wave = culprit->wave;
    latest.erase(culprit);
    return wave;
}

} // namespace ravelin
