#include "model/workshop/CampaignCriteria.h"

namespace ravelin {
namespace {

using Audits = std::span<const LevelAudit>;

constexpr std::size_t levelsInChapter = 6;
/// So many levels at either end are "the first" and "the last".
constexpr std::size_t levelsAtEnd = 3;
/// To win or lose usually is to do so in this many games.
constexpr int usually = auditGames * 4 / 5;
/// A margin is neither less nor more than this, beside the margin before it.
constexpr Percent steepestFall{85};
constexpr Percent steepestRelief{110};
constexpr int mostSuddenLosses = auditGames / 10;
constexpr std::int64_t largestDebut = 6;

QStringList levelsWhere(Audits audits, auto&& failsIt) {
    QStringList names;
    for (const LevelAudit& audit : audits) {
        if (failsIt(audit)) {
            names << audit.scenario->level().name;
        }
    }
    return names;
}

bool beatsExpert(const LevelAudit& audit) {
    return std::ranges::any_of(audit.best,
                               [](const Trial& trial) { return trial.outcome != Outcome::Won; });
}

QStringList unusedTowersIn(Audits audits) {
    std::map<Spending::Bought, QString> unused;
    for (const LevelAudit& audit : audits) {
        for (const TowerKind& kind : audit.scenario->rules().towers) {
            unused[{kind.id, 0}] = kind.name;
            for (Grade grade = kind.levelCount(); grade < kind.gradeCount(); ++grade) {
                unused[{kind.id, grade}] = kind.stats(grade).name;
            }
        }
    }
    for (const LevelAudit& audit : audits) {
        for (const Trial& trial : audit.best) {
            std::erase_if(unused, [&](const auto& entry) {
                return trial.outcome == Outcome::Won &&
                       trial.spending.towers().contains(entry.first);
            });
        }
    }
    QStringList names;
    for (const auto& [bought, name] : unused) {
        names << name;
    }
    return names;
}

QStringList suddenStepsIn(Audits audits) {
    std::optional<Percent> last;
    return levelsWhere(audits, [&](const LevelAudit& audit) {
        if (!audit.margin) {
            return false;
        }
        const std::optional<Percent> before = std::exchange(last, audit.margin);
        return before && (*audit.margin < scaled(*before, steepestFall) ||
                          *audit.margin > scaled(*before, steepestRelief));
    });
}

Percent meanMarginOf(Audits audits) {
    Percent sum;
    int count = 0;
    for (const LevelAudit& audit : audits) {
        sum += audit.margin.value_or(Percent{});
        count += audit.margin ? 1 : 0;
    }
    return Percent{sum.value / std::max(count, 1)};
}

QStringList easierChaptersIn(Audits audits) {
    QStringList names;
    for (std::size_t first = levelsInChapter; first + levelsInChapter <= audits.size();
         first += levelsInChapter) {
        if (meanMarginOf(audits.subspan(first, levelsInChapter)) >=
            meanMarginOf(audits.subspan(first - levelsInChapter, levelsInChapter))) {
            names << Message::tr("chapter %1").arg(first / levelsInChapter + 1);
        }
    }
    return names;
}

QStringList unannouncedEnemiesIn(Audits audits) {
    std::vector<std::shared_ptr<const Scenario>> campaign;
    std::ranges::transform(audits, std::back_inserter(campaign), &LevelAudit::scenario);
    return unannouncedEnemies(campaign);
}

} // namespace

std::vector<Criterion> judgeCampaign(std::span<const LevelAudit> audits) {
    const std::size_t ends = std::min(levelsAtEnd, audits.size());
    const auto hasFewBuilds = [](const LevelAudit& audit) { return audit.builds < wantedBuilds; };
    const auto hasLoneWinner = [](const LevelAudit& audit) { return !audit.loneWinners.isEmpty(); };
    const auto stopsNovice = [](const LevelAudit& audit) {
        return audit.noviceWins.front() < usually;
    };
    const auto letsNoviceBy = [](const LevelAudit& audit) {
        return auditGames - audit.noviceWins.back() < usually;
    };
    const auto ambushes = [](const LevelAudit& audit) {
        return audit.suddenLosses > mostSuddenLosses;
    };
    return {
        {"expert", Message::tr("The expert wins every level on every difficulty."),
         levelsWhere(audits, beatsExpert)},
        {"builds", Message::tr("Three clearly different builds win each level."),
         levelsWhere(audits, hasFewBuilds)},
        {"lone", Message::tr("In the second half no kind of tower wins alone."),
         levelsWhere(audits.subspan(audits.size() / 2), hasLoneWinner)},
        {"towers", Message::tr("Every tower and specialisation is in some best game."),
         unusedTowersIn(audits)},
        {"first", Message::tr("The novice wins the first levels on easy."),
         levelsWhere(audits.first(ends), stopsNovice)},
        {"last", Message::tr("The novice loses the last levels on hard."),
         levelsWhere(audits.last(ends), letsNoviceBy)},
        {"curve", Message::tr("Difficulty rises without spikes."),
         suddenStepsIn(audits) + easierChaptersIn(audits)},
        {"gradual", Message::tr("A loss is gradual."), levelsWhere(audits, ambushes)},
        {"debuts", Message::tr("Each enemy first comes alone and in small numbers."),
         unannouncedEnemiesIn(audits)},
    };
}

QStringList unannouncedEnemies(std::span<const std::shared_ptr<const Scenario>> campaign) {
    QStringList known;
    QStringList unannounced;
    const auto meet = [&](const QString& enemy, bool isAnnounced) {
        if (!known.contains(enemy)) {
            known << enemy;
            unannounced << (isAnnounced ? QStringList() : QStringList{enemy});
        }
    };
    for (const std::shared_ptr<const Scenario>& scenario : campaign) {
        for (const EnemyKind& kind : scenario->rules().enemies) {
            if (scenario->isSiege() && kind.troop) {
                meet(kind.id, false);
            }
        }
        for (int number = 1; !scenario->isSiege() && number <= scenario->waveCount(); ++number) {
            const std::vector<Wave::Group> groups = scenario->wave(number).groups();
            for (const Wave::Group& group : groups) {
                meet(group.enemy, groups.size() == 1 && group.count <= largestDebut);
            }
        }
    }
    return unannounced;
}

} // namespace ravelin
