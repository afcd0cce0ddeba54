#include "model/bots/Defence.h"

#include "model/bots/Appraisal.h"

namespace ravelin {
namespace {

constexpr std::int64_t greatestToll = 10'000'000;

bool carries(Layers lane, Layers layer) {
    return lane == layer || lane == Layers::Both;
}

bool firesOn(const TowerStats& stats, Layers lane) {
    return stats.attack && (lane == Layers::Both || canHit(stats, lane));
}

bool reaches(const TowerStats& stats, Cell site, Cell cell) {
    const Cell offset = cell - site;
    const std::int64_t squared = offset.x * offset.x + offset.y * offset.y;
    return squared <= stats.attack->range.squared() >> (2 * Fixed::places);
}

/// It falls with the square of the toll, so that the weakest spot counts most.
std::int64_t dangerAt(std::int64_t toll) {
    constexpr std::int64_t scale = 1'000'000'000'000'000;
    constexpr std::int64_t softening = 300;
    const std::int64_t held = std::clamp<std::int64_t>(toll, 0, greatestToll) + softening;
    return scale / (held * held);
}

} // namespace

Defence::Defence(const Game& game, const std::vector<Lane>& lanes, std::vector<Threat> threats)
    : m_threats(std::move(threats)) {
    for (const Lane& lane : lanes) {
        const auto isUsed = [&](const Threat& threat) { return carries(lane.layer, threat.layer); };
        if (std::ranges::none_of(m_threats, isUsed)) {
            continue;
        }
        Front front{lane.layer, {}, std::vector<std::int64_t>(m_threats.size())};
        for (const Cell cell : lane.cells) {
            front.steps.push_back({cell, {}});
        }
        for (const Tower& tower : game.state.towers) {
            mark(front, game.statsOf(tower), tower);
        }
        for (const Tower& tower : game.state.towers) {
            const Cover cover = coverOf(front, game.statsOf(tower), tower.cell);
            const std::vector<std::int64_t>& bites = bitesOf(game.statsOf(tower));
            for (std::size_t index = 0; index < m_threats.size(); ++index) {
                front.tolls[index] += tollOf(bites[index], m_threats[index], cover);
            }
        }
        m_fronts.push_back(std::move(front));
    }
}

Percent Defence::margin() const {
    std::int64_t least = greatestToll;
    for (const Front& front : m_fronts) {
        for (std::size_t index = 0; index < m_threats.size(); ++index) {
            if (carries(front.layer, m_threats[index].layer)) {
                least = std::min(least, front.tolls[index]);
            }
        }
    }
    return Percent{least / 10};
}

std::int64_t Defence::gainFrom(const TowerStats& stats, Cell site, const TowerStats* old) {
    const std::vector<std::int64_t>& bites = bitesOf(stats);
    const std::vector<std::int64_t>& oldBites = old != nullptr ? bitesOf(*old) : bites;
    std::int64_t gain = 0;
    for (const Front& front : m_fronts) {
        const Cover cover = coverOf(front, stats, site);
        const Cover oldCover = old != nullptr ? coverOf(front, *old, site) : Cover{};
        if (cover.steps + oldCover.steps == 0) {
            continue;
        }
        for (std::size_t index = 0; index < m_threats.size(); ++index) {
            const Threat& threat = m_threats[index];
            if (carries(front.layer, threat.layer)) {
                const std::int64_t toll = front.tolls[index];
                const std::int64_t added = toll * cover.help / 1000 +
                                           tollOf(bites[index], threat, cover) -
                                           tollOf(oldBites[index], threat, oldCover);
                gain += dangerAt(toll) - dangerAt(toll + added);
            }
        }
    }
    return gain;
}

Defence::Boost Defence::Boost::joinedWith(Boost other) const {
    return {std::max(slowed, other.slowed), std::max(exposed, other.exposed)};
}

Defence::Boost Defence::boostOf(const Attack& attack) {
    // An aimed attack afflicts only some of those in range.
    const std::int64_t parts = attack.aims() && !attack.pool ? 3 : 1;
    const auto meanOf = [&](const auto& effect) -> std::int64_t {
        return effect ? effect->percent.value * std::min(effect->duration, attack.reload).value /
                            attack.reload.value / parts
                      : 0;
    };
    return {Percent{whole.value * whole.value / (whole.value - meanOf(attack.slow))},
            whole + Percent{meanOf(attack.expose)}};
}

Defence::Cover Defence::coverOf(const Front& front, const TowerStats& stats, Cell site) {
    Cover cover;
    if (!firesOn(stats, front.layer)) {
        return cover;
    }
    const Boost own = boostOf(*stats.attack);
    for (const Step& step : front.steps) {
        if (reaches(stats, site, step.cell)) {
            const std::int64_t boost = step.boost.joinedWith(own).percent();
            ++cover.steps;
            cover.boost += boost;
            cover.help += step.fire * (boost - step.boost.percent());
        }
    }
    cover.boost /= std::max<std::int64_t>(cover.steps, 1);
    cover.help = cover.help * 10 / front.fire;
    return cover;
}

void Defence::mark(Front& front, const TowerStats& stats, const Tower& tower) {
    const std::int64_t steps = coverOf(front, stats, tower.cell).steps;
    if (steps == 0) {
        return;
    }
    const Boost own = boostOf(*stats.attack);
    const std::int64_t fire = doesDamage(stats) ? tower.spent.value / steps + 1 : 0;
    for (Step& step : front.steps) {
        if (reaches(stats, tower.cell, step.cell)) {
            front.fire -= step.fire * step.boost.percent() / whole.value;
            step.boost = step.boost.joinedWith(own);
            step.fire += fire;
            front.fire += step.fire * step.boost.percent() / whole.value;
        }
    }
}

std::int64_t Defence::tollOf(std::int64_t bite, const Threat& threat, Cover cover) {
    // With less of the lane than this in range, a tower idles between the enemies of a file.
    constexpr std::int64_t busySteps = 5;
    const std::int64_t millis =
        threat.duration.value * std::min(cover.steps, busySteps) / busySteps +
        threat.pace.value * cover.steps;
    return std::min(bite * millis / 10'000 * cover.boost / 10'000, greatestToll);
}

const std::vector<std::int64_t>& Defence::bitesOf(const TowerStats& stats) {
    const auto [entry, isNew] = m_bites.try_emplace(&stats);
    if (isNew) {
        for (const Threat& threat : m_threats) {
            entry->second.push_back(biteOf(stats, threat));
        }
    }
    return entry->second;
}

} // namespace ravelin
