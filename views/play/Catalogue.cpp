#include "views/play/Catalogue.h"

#include "model/live/Titles.h"
#include "views/theme/Widgets.h"

#include <QLocale>

namespace ravelin {
namespace {

bool bringsFlyers(const EnemyKind& kind, const RuleSet& rules) {
    const auto broodFlies = [&](const Brood& brood) {
        return bringsFlyers(rules[*rules.findEnemy(brood.enemy)], rules);
    };
    return kind.flies || std::ranges::any_of(kind.broods(), broodFlies);
}

bool hasFlyers(const Scenario& scenario) {
    const RuleSet& rules = scenario.rules();
    const auto flies = [&](const WaveEvent& event) {
        return event.count > 0 && bringsFlyers(rules[*rules.findEnemy(event.enemy)], rules);
    };
    return scenario.isSiege() ||
           std::ranges::any_of(scenario.level().wavesUnder(rules), [&](const Wave& wave) {
               return std::ranges::any_of(wave.events, flies);
           });
}

/// Whether any cell of a route could be blocked without sealing it.
bool hasOtherWays(const Scenario& scenario) {
    const Terrain& terrain = *scenario.bareTerrain();
    const Chokepoints& points = terrain.chokepoints(Side::Rival);
    const Chokepoints::Needs needs = points.needsOf(scenario.startsOf(Side::Rival));
    return scenario.level().town ||
           std::ranges::any_of(scenario.startsOf(Side::Rival), [&](Cell start) {
               return !std::ranges::all_of(terrain.field(Side::Rival).trace(start),
                                           [&](Cell cell) { return points.seals(cell, needs); });
           });
}

QString decimalText(double value) {
    return value >= 100 ? amountText(qRound64(value))
                        : QLocale().toString(qRound(value * 100) / 100.0);
}

class StatList {
public:
    void add(const QString& label, double value) {
        if (value > 0) {
            lines.push_back({label, value, decimalText(value)});
        }
    }

    void add(const QString& label, Fixed length) { add(label, length.toDouble()); }

    template <class Tag>
    void add(const QString& label, Quantity<Tag> amount) {
        add(label, static_cast<double>(amount.value));
        if (std::is_same_v<Quantity<Tag>, Percent> && amount.value > 0) {
            lines.back().text = percentText(amount.value);
        }
    }

    template <class Amount>
    void add(const QString& label, const Spread<Amount>& spread) {
        if (spread.most.value > 0) {
            lines.push_back({label, static_cast<double>((spread.least + spread.most).value),
                             Catalogue::tr("%1–%2").arg(amountText(spread.least.value),
                                                        amountText(spread.most.value))});
        }
    }

    std::vector<StatLine> lines;
};

void addAttack(StatList& list, const Attack& attack) {
    const double eachSecond = 1 / secondsIn(attack.reload);
    if (attack.aims()) {
        list.add(Catalogue::tr("Damage"), attack.damage);
        list.add(Catalogue::tr("Shots / s"), eachSecond);
    } else {
        list.add(Catalogue::tr("Damage / s"),
                 static_cast<double>(attack.damage.value) * eachSecond);
    }
    if (attack.pool) {
        list.add(Catalogue::tr("Pool / s"),
                 static_cast<double>(attack.pool->damage.value) / secondsIn(attack.pool->pulse));
    }
    list.add(Catalogue::tr("Range"), attack.range);
    list.add(Catalogue::tr("Blast"), attack.splash);
    list.add(Catalogue::tr("Targets"), attack.targets > 1 ? attack.targets : 0);
    list.add(Catalogue::tr("Jumps"), attack.chain.value_or(Chain{}).jumps);
    list.add(Catalogue::tr("Slows by"), attack.slow.value_or(Slow{}).percent);
    list.add(Catalogue::tr("Weakens by"), attack.expose.value_or(Expose{}).percent);
}

} // namespace

bool Catalogue::hasOpenField(const Scenario& scenario) {
    const std::vector<Tile>& tiles = scenario.layout().tiles.values();
    return (scenario.level().town || !scenario.startsOf(Side::Rival).empty()) &&
           std::ranges::find(tiles, Tile::Field) != tiles.end();
}

std::vector<TowerKindId> Catalogue::towers(const Scenario& scenario) {
    const bool needsFlak = hasFlyers(scenario);
    const bool needsBlocks = hasOpenField(scenario);
    std::vector<TowerKindId> kinds = scenario.rules().towerIds();
    std::erase_if(kinds, [&](TowerKindId id) {
        const TowerKind& kind = scenario.rules()[id];
        const std::optional<Attack>& attack = kind.levels.front().attack;
        return !scenario.allows(id) || (kind.isFoundation && !needsBlocks) ||
               (attack && attack->hits == Layers::Air && !needsFlak);
    });
    return kinds;
}

std::vector<AbilityKindId> Catalogue::abilities(const Scenario& scenario) {
    std::vector<AbilityKindId> kinds = scenario.rules().abilityIds();
    std::erase_if(kinds, [&](AbilityKindId id) {
        const std::optional<TerrainChange>& change = scenario.rules()[id].terrain;
        return change && change->tile == Tile::Rock && !hasOtherWays(scenario);
    });
    return kinds;
}

std::vector<EnemyKindId> Catalogue::troops(const Scenario& scenario) {
    std::vector<EnemyKindId> kinds = scenario.rules().enemyIds();
    std::erase_if(kinds, [&](EnemyKindId id) { return !scenario.rules()[id].troop; });
    std::ranges::stable_sort(kinds, {},
                             [&](EnemyKindId id) { return scenario.rules()[id].troop->price; });
    return kinds;
}

std::vector<StatLine> Catalogue::statsOf(const TowerStats& stats) {
    StatList list;
    if (stats.attack) {
        addAttack(list, *stats.attack);
    }
    if (stats.income) {
        list.add(tr("Money / s"), stats.income->eachSecond);
        list.add(tr("Money / wave"), stats.income->eachWave);
        list.add(tr("Interest"), stats.income->interest);
    }
    if (stats.heal) {
        list.add(tr("Lives / wave"), *stats.heal);
    }
    if (stats.support) {
        list.add(tr("Reach"), stats.support->range);
        list.add(tr("Boost"), stats.support->damage);
        list.add(tr("Bounty"), stats.support->bounty);
    }
    return list.lines;
}

std::vector<StatLine> Catalogue::statsOf(const EnemyKind& kind, Percent strength) {
    StatList list;
    list.add(tr("Health"), scaled(kind.health, strength));
    list.add(tr("Shield"), scaled(kind.shield.value_or(Shield{}).strength, strength));
    list.add(tr("Speed"), kind.speed);
    list.add(tr("Takes lives"), kind.lives);
    list.add(tr("Reward"), kind.reward);
    return list.lines;
}

std::vector<StatLine> Catalogue::statsOf(const AbilityKind& kind) {
    StatList list;
    if (kind.airstrike) {
        list.add(tr("Damage"), kind.airstrike->damage);
        list.add(tr("Blast"), kind.airstrike->radius);
    } else {
        list.add(tr("Reach"), kind.terrain->radius);
        list.add(tr("Seconds it lasts"), secondsIn(kind.terrain->duration));
    }
    list.add(tr("Seconds to recharge"), secondsIn(kind.cooldown));
    return list.lines;
}

QString Catalogue::describe(const QString& description, const std::vector<StatLine>& stats) {
    QStringList lines{translated(description)};
    for (const StatLine& line : stats) {
        lines << tr("%1: %2").arg(line.label, line.text);
    }
    return lines.join(u'\n').trimmed();
}

std::vector<StatLine> Catalogue::troopStatsOf(const EnemyKind& kind) {
    const double blows = 1 / secondsIn(kind.troop->reload);
    StatList list;
    list.add(tr("Health"), kind.health);
    list.add(tr("Speed"), kind.speed);
    list.add(tr("Damage / s to troops"), static_cast<double>(kind.troop->damage.value) * blows);
    list.add(tr("Damage / s to a castle"), static_cast<double>(kind.lives.value) * blows);
    return list.lines;
}

} // namespace ravelin
