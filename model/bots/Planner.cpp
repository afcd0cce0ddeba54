#include "model/bots/Planner.h"

#include "model/bots/Appraisal.h"
#include "model/bots/Defence.h"
#include "model/game/Building.h"
#include "model/game/Sites.h"

#include <ranges>

namespace ravelin {
namespace {

constexpr std::size_t mostSitesWeighed = 32;
constexpr std::size_t mostTowers = 200;
/// With fewer free sites than this, it thinks of what a tower may become, and of replacing some.
constexpr std::size_t fewSites = 8;
/// An earner must have time to pay for itself this many times over.
constexpr Percent leastReturn{150};
/// About how much of a minute a wave lasts.
constexpr Percent waveLength{60};
/// Of earners that pay for themselves so soon, it wants more, and takes more risk for them.
constexpr int wavesToRepayBargain = 3;
constexpr int bargainsWanted = 3;
/// About how much of a wave's income comes from kills, and how much lies in the purse at its end.
constexpr Percent incomeFromKills{35};
constexpr Percent incomeSaved{50};

Money spentOnTowers(const Game& game) {
    Money spent;
    for (const Tower& tower : game.state.towers) {
        spent.gain(tower.spent);
    }
    return spent;
}

class Planner {
public:
    Planner(const Game& game, const Habits& habits, const std::vector<Lane>& lanes)
        : m_game(game),
          m_rules(game.rules()),
          m_habits(habits),
          m_defence(game, lanes, threatsAhead(game, habits.foresight, habits.hindsight)),
          m_kinds(kindsOpenTo(habits, *game.scenario)) {
        if (game.state.towers.size() < mostTowers) {
            m_sites = freeSitesBeside(game, lanes);
        }
    }

    std::optional<Purchase> plan() {
        const bool isSafe = m_defence.margin() >= m_habits.margin;
        const bool isTempted = seesBargain() && m_defence.margin() >= whole;
        if (isSafe || isTempted) {
            proposeComforts(&TowerStats::income,
                            m_habits.mostEarners + (isTempted ? bargainsWanted : 0));
            if (m_projects.empty() && isSafe) {
                proposeComforts(&TowerStats::heal, m_habits.mostHealers);
            }
            if (std::optional<Purchase> comfort = takeBest(Money{limits::total})) {
                return comfort;
            }
        }
        proposeDefences();
        const Money awaited = isUnderWay() ? scaled(waveIncome(), m_habits.patience) : Money{};
        return takeBest(spendable(m_game, m_habits) + awaited);
    }

private:
    bool isUnderWay() const { return !m_game.state.runs.empty() || m_game.state.nextWaveAt; }

    /// Only the expert thinks of it before the last site is taken.
    bool canReplace() const {
        return m_rules.refund &&
               m_sites.size() < (m_habits.skill == BotSkill::Expert ? fewSites : 1);
    }

    /// Judged by all that it has gathered: income tends to grow, so twice the mean so far.
    Money waveIncome() const {
        constexpr int wavesInStartingMoney = 4;
        const Money wealth = m_game.player().money + spentOnTowers(m_game);
        return Money{wealth.value * 2 / (m_game.state.wavesStarted + wavesInStartingMoney)};
    }

    bool seesBargain() const {
        const auto isBargain = [&](TowerKindId kind) {
            const TowerStats& stats = m_rules[kind].levels.front();
            return scaled(Money{earningsOf(stats)}, waveLength * wavesToRepayBargain) > stats.price;
        };
        return m_habits.skill != BotSkill::Novice && std::ranges::any_of(m_kinds, isBargain);
    }

    /// The cost of the towers that fire within `range` of the site.
    Money gunsNear(Cell site, Fixed range) const {
        Money spent;
        for (const Tower& tower : m_game.state.towers) {
            if (doesDamage(m_game.statsOf(tower)) &&
                isWithin(centreOf(tower.cell), centreOf(site), range)) {
                spent.gain(tower.spent);
            }
        }
        return spent;
    }

    /// What it would still earn in this game, and the guns that its support would stand in for.
    Money prospectsOf(const TowerStats& stats, Cell site) const {
        Money eachWave = scaled(Money{earningsOf(stats)}, waveLength);
        Money saved;
        if (const std::optional<Income>& income = stats.income) {
            const Money savings = scaled(waveIncome(), incomeSaved);
            eachWave.gain(std::min(scaled(savings, income->interest), income->interestCap));
        }
        if (const std::optional<Support>& support = stats.support) {
            const Money guns = gunsNear(site, support->range);
            const Percent kills{guns.value * incomeFromKills.value /
                                (spentOnTowers(m_game).value + 1)};
            eachWave.gain(scaled(scaled(waveIncome(), kills), support->bounty));
            saved = scaled(guns, support->damage);
        }
        const int wavesLeft = m_game.scenario->waveCount() - m_game.state.wavesStarted;
        return scaled(eachWave, whole * wavesLeft) + saved;
    }

    bool isDispensable(const Tower& tower) const {
        const TowerStats& stats = m_game.statsOf(tower);
        const bool helpsOthers = stats.attack && (stats.attack->slow || stats.attack->expose);
        return !helpsOthers && !stats.heal &&
               prospectsOf(stats, tower.cell) < refundFor(m_game, tower);
    }

    /// A site that the guns will not miss, and from which a support would reach the most of them.
    std::optional<Project> spareSiteFor(TowerKindId kind) const {
        if (!m_sites.empty()) {
            const auto spare = std::span(m_sites).subspan(std::min(m_sites.size() / 2, fewSites));
            const Fixed range = m_rules[kind].stats(m_rules[kind].gradeCount() - 1).range();
            const auto gunsAt = [&](Cell site) { return gunsNear(site, range); };
            return Project{std::ranges::max(spare | std::views::reverse, {}, gunsAt), kind};
        }
        const Tower* least = nullptr;
        for (const Tower& tower : m_game.state.towers) {
            if (canReplace() && doesDamage(m_game.statsOf(tower)) && isDispensable(tower) &&
                tower.kind != kind && (least == nullptr || tower.spent < least->spent)) {
                least = &tower;
            }
        }
        return least != nullptr ? std::optional(Project{least->cell, kind, 0, least})
                                : std::nullopt;
    }

    void proposeComfort(Project project, const TowerStats& present) {
        const auto healingOf = [](const TowerStats& stats) {
            return stats.heal ? (stats.heal->least + stats.heal->most).value : 0;
        };
        project.cost = costOf(m_game, project);
        const TowerStats& stats = m_rules[project.kind].stats(project.grade);
        const Money earned = prospectsOf(stats, project.site) - prospectsOf(present, project.site);
        const std::int64_t gain = earned > scaled(stats.price, leastReturn)
                                      ? earned.value
                                      : healingOf(stats) - healingOf(present);
        if (gain > 0) {
            project.worth = std::min(gain, limits::total) * 1'000'000 / (stats.price.value + 1);
            m_projects.push_back(project);
        }
    }

    /// Towers that have `gift`, which is income or healing.
    void proposeComforts(auto TowerStats::* gift, int most) {
        int owned = 0;
        for (const Tower& tower : m_game.state.towers) {
            if (const TowerStats& stats = m_game.statsOf(tower); stats.*gift && most > 0) {
                ++owned;
                for (const Grade grade : m_rules[tower.kind].gradesAfter(tower.grade)) {
                    proposeComfort({tower.cell, tower.kind, grade, &tower}, stats);
                }
            }
        }
        for (const TowerKindId kind : m_kinds) {
            const bool isWanted = owned < most && m_rules[kind].levels.front().*gift;
            if (const std::optional<Project> project =
                    isWanted ? spareSiteFor(kind) : std::nullopt) {
                proposeComfort(*project, {});
            }
        }
    }

    void proposeDefence(Project project, Money rent) {
        const TowerStats& stats = m_rules[project.kind].stats(project.grade);
        if (!stats.attack) {
            return;
        }
        project.cost = costOf(m_game, project);
        const TowerStats* old = project.old != nullptr ? &m_game.statsOf(*project.old) : nullptr;
        // A replacement has to be dearer than what it replaces, or two might take turns for ever.
        if (project.isReplacement() && old->attack && project.cost <= project.old->spent) {
            return;
        }
        const int siteSubject = project.site.y * limits::mapSide + project.site.x;
        const Percent bias = scaled(likingOf(m_habits, project.kind),
                                    biasOf(m_habits, siteSubject, m_habits.siteBias));
        const std::int64_t gain = m_defence.gainFrom(stats, project.site, old);
        if (gain > 0) {
            project.worth = gain * bias.value / std::max(project.cost + rent, Money{1}).value;
            m_projects.push_back(project);
        }
    }

    void proposeKinds(Cell site, const Tower* old, Money rent) {
        for (const TowerKindId kind : m_kinds) {
            const bool looksFurther = canReplace() || !m_rules[kind].levels.front().attack;
            const Grade end = looksFurther ? m_rules[kind].gradeCount() : 1;
            for (Grade grade = 0; grade < end && (old == nullptr || old->kind != kind); ++grade) {
                proposeDefence({site, kind, grade, old}, rent);
            }
        }
    }

    void proposeDefences() {
        const Money rent = scaled(waveIncome(), m_habits.rent);
        for (std::size_t index = 0; index < std::min(m_sites.size(), mostSitesWeighed); ++index) {
            proposeKinds(m_sites[index], nullptr, rent);
        }
        for (const Tower& tower : m_game.state.towers) {
            const TowerKind& kind = m_rules[tower.kind];
            const Grade end = kind.isSpecialised(tower.grade) ? 0 : kind.gradeCount();
            for (Grade grade = tower.grade + 1; grade < end; ++grade) {
                proposeDefence({tower.cell, tower.kind, grade, &tower}, {});
            }
            if (canReplace() && isDispensable(tower)) {
                proposeKinds(tower.cell, &tower, {});
            }
        }
    }

    /// The best within `budget`, or failing that the best of all.
    std::optional<Purchase> takeBest(Money budget) {
        std::vector<Project> projects = std::exchange(m_projects, {});
        std::ranges::stable_sort(projects, std::greater(), [&](const Project& project) {
            return std::pair{project.cost <= budget, project.worth};
        });
        const auto best = std::ranges::find_if(projects, [&](const Project& project) {
            return project.old != nullptr ||
                   !checkSite(m_game, Side::Player, project.kind, project.site);
        });
        if (best == projects.end()) {
            return std::nullopt;
        }
        return purchaseOf(m_game, *best);
    }

    const Game& m_game;
    const RuleSet& m_rules;
    const Habits& m_habits;
    Defence m_defence;
    std::vector<TowerKindId> m_kinds;
    std::vector<Cell> m_sites;
    std::vector<Project> m_projects;
};

} // namespace

Money spendable(const Game& game, const Habits& habits) {
    // The hoard builds up over the waves, since anyone spends what they start with.
    constexpr int wavesToHoard = 8;
    const int waves = std::min(game.state.wavesStarted, wavesToHoard);
    const Money hoard =
        scaled(spentOnTowers(game), Percent{habits.hoard.value * waves / wavesToHoard});
    return std::max(game.player().money - hoard, Money{});
}

std::optional<Purchase> planPurchase(const Game& game, const Habits& habits) {
    return Planner(game, habits, lanesOf(game)).plan();
}

} // namespace ravelin
