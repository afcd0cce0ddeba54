#include "model/base/Translated.h"
#include "model/workshop/Playtest.h"

#include <numeric>

namespace ravelin {
namespace {

/// A spike takes this share of the starting lives on average, and so many times what any of the
/// few waves before it took.
constexpr Percent spikeLoss{20};
constexpr int spikeSteepness = 4;
constexpr int wavesBeforeSpike = 3;
/// Fewer winning games than this say little about which pads are of use.
constexpr int winsToJudgePads = 3;
constexpr std::size_t mostPadsListed = 100;

using Trials = std::vector<const Trial*>;

bool isWin(const Trial* trial) {
    return trial->outcome == Outcome::Won;
}

Trials trialsWhere(Trials trials, auto&& isWanted) {
    std::erase_if(trials, [&](const Trial* trial) { return !isWanted(trial); });
    return trials;
}

/// A game that has ended keeps the lives that it ended with.
std::vector<double> livesCurveOf(const Scenario& scenario, const Trials& trials) {
    std::size_t length = trials.empty() ? 0 : scenario.waveCount() + 1;
    for (const Trial* trial : trials) {
        length = std::max(length, trial->lives.size());
    }
    std::vector<double> curve(length);
    for (std::size_t wave = 0; wave < length; ++wave) {
        Lives sum;
        for (const Trial* trial : trials) {
            sum += trial->lives[std::min(wave, trial->lives.size() - 1)];
        }
        curve[wave] = static_cast<double>(sum.value) / static_cast<double>(trials.size());
    }
    return curve;
}

SkillReport reportOn(const Scenario& scenario, BotSkill skill, const Trials& all) {
    const Trials trials =
        trialsWhere(all, [&](const Trial* trial) { return trial->plan.skill == skill; });
    Trials losses =
        trialsWhere(trials, [](const Trial* trial) { return trial->outcome == Outcome::Lost; });
    std::ranges::stable_sort(losses, {}, &Trial::lastWave);
    return {.skill = skill,
            .games = static_cast<int>(trials.size()),
            .wins = static_cast<int>(std::ranges::count_if(trials, isWin)),
            .typicalFall = losses.empty() || scenario.isSiege()
                               ? 0
                               : losses[(losses.size() - 1) / 2]->lastWave,
            .livesCurve = livesCurveOf(scenario, trials)};
}

/// The fewest lives lost, and then the most left.
const Trial* bestOf(const Trials& wins) {
    return std::ranges::min(wins, {}, [](const Trial* trial) {
        return std::pair{std::accumulate(trial->losses.begin(), trial->losses.end(), Lives{}),
                         -trial->lives.back().value};
    });
}

Grid<int> heatMapOf(const Scenario& scenario, const Trials& trials,
                    std::vector<Heat> Trial::* heat) {
    Grid<int> map(scenario.level().tiles.width(), scenario.level().tiles.height());
    for (const Trial* trial : trials) {
        for (const Heat& spot : trial->*heat) {
            if (map.contains(spot.cell)) {
                map[spot.cell] += spot.amount;
            }
        }
    }
    return map;
}

/// Judged by the games that reached the wave, against how the same games had fared before it.
bool isSpike(const Scenario& scenario, const Trials& trials, int wave) {
    const auto lossIn = [&](int number) {
        Lives sum;
        for (const Trial* trial : trials) {
            sum.gain(trial->lastWave >= wave ? trial->losses[number - 1] : Lives{});
        }
        return sum;
    };
    const auto games =
        std::ranges::count_if(trials, [&](const Trial* trial) { return trial->lastWave >= wave; });
    Lives before;
    for (int number = std::max(wave - wavesBeforeSpike, 1); number < wave; ++number) {
        before = std::max(before, lossIn(number));
    }
    const Lives loss = lossIn(wave);
    return loss > before * spikeSteepness &&
           loss >= scaled(scenario.startingLives(), spikeLoss * games);
}

std::vector<int> spikesIn(const Scenario& scenario, const Trials& trials) {
    std::vector<int> spikes;
    for (int wave = 2; wave <= scenario.waveCount() && !scenario.isSiege(); ++wave) {
        if (isSpike(scenario, trials, wave)) {
            spikes.push_back(wave);
        }
    }
    return spikes;
}

std::vector<Cell> idlePadsIn(const Scenario& scenario, const Trials& wins) {
    if (std::ssize(wins) < winsToJudgePads) {
        return {};
    }
    TileGrid tiles = scenario.layout().tiles;
    for (const Trial* win : wins) {
        for (const GivenOrder& given : win->orders) {
            const auto* build = std::get_if<order::Build>(&given.order);
            if (build != nullptr && tiles.contains(build->cell)) {
                tiles[build->cell] = Tile::Ground;
            }
        }
    }
    std::vector<Cell> pads;
    tiles.bounds().forEach([&](Cell cell) {
        if (tiles[cell] == Tile::Buildable && pads.size() < mostPadsListed &&
            scenario.isOnHalfOf(Side::Player, cell)) {
            pads.push_back(cell);
        }
    });
    return pads;
}

QStringList loneWinnersIn(const RuleSet& rules, std::span<const Trial> trials) {
    QStringList names;
    for (const TowerKindId id : rules.towerIds()) {
        const auto winsAlone = [&](const Trial& trial) {
            return trial.plan.onlyKind == id && isWin(&trial);
        };
        if (std::ranges::any_of(trials, winsAlone)) {
            names << (rules[id].name.isEmpty() ? rules[id].id : translated(rules[id].name));
        }
    }
    return names;
}

} // namespace

PlaytestReport summarise(const Scenario& scenario, std::span<const Trial> trials) {
    Trials games;
    for (const Trial& trial : trials) {
        if (!trial.plan.onlyKind && !trial.lives.empty()) {
            games.push_back(&trial);
        }
    }
    const Trials wins = trialsWhere(games, isWin);

    PlaytestReport report;
    report.isWinnable = !wins.empty();
    if (report.isWinnable) {
        report.proof = bestOf(wins) - trials.data();
    }
    for (const BotSkill skill : botSkills) {
        report.skills[std::to_underlying(skill)] = reportOn(scenario, skill, games);
    }
    report.kills = heatMapOf(scenario, games, &Trial::kills);
    report.leaks = heatMapOf(scenario, games, &Trial::leaks);
    report.spikes = spikesIn(scenario, games);

    const auto warn = [&](const QString& message, std::optional<Cell> cell, int wave) {
        report.findings.push_back({Severity::Warning, message, cell, wave});
    };
    for (const int wave : report.spikes) {
        warn(Message::tr("Wave %1 is a spike: it takes far more lives than those before it.")
                 .arg(wave),
             {}, wave);
    }
    for (const QString& name : loneWinnersIn(scenario.rules(), trials)) {
        warn(Message::tr("%1 alone wins.").arg(name), {}, 0);
    }
    for (const Cell pad : idlePadsIn(scenario, wins)) {
        warn(Message::tr("No winning game used the pad at %1,%2.").arg(pad.x).arg(pad.y), pad, 0);
    }
    return report;
}

} // namespace ravelin
