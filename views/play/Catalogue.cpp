#include "views/play/Catalogue.h"

#include "model/live/Titles.h"
#include "views/theme/Wording.h"

#include <QLocale>

namespace ravelin {
namespace {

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

QString Catalogue::blurbOf(const Level& level) {
    constexpr qsizetype mostCharacters = 240;
    const QString text = translated(level.description).simplified();
    return text.size() <= mostCharacters ? text : text.first(mostCharacters - 1) + u'…';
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
