// A kind of tower: its levels, and the specialisations that follow the last.
#pragma once

#include "model/base/Message.h"
#include "model/rules/Attack.h"

#include <vector>

namespace ravelin {

/// A random amount between two ends, both included.
template <class Amount>
struct Spread {
    Amount least;
    Amount most;

    QString flaw() const {
        return least > most ? Message::tr("\"least\" is more than \"most\"") : QString();
    }

    static constexpr auto fields() {
        return std::tuple{amountField("least", &Spread::least).required(),
                          amountField("most", &Spread::most).required()};
    }
};

struct Income {
    Spread<Money> eachSecond;
    Money eachWave;
    /// A share of the purse, paid after each wave, up to `interestCap`.
    Percent interest;
    Money interestCap{limits::amount};

    static constexpr auto fields() {
        return std::tuple{field("eachSecond", &Income::eachSecond),
                          amountField("eachWave", &Income::eachWave),
                          field("interest", &Income::interest).within(0, 100),
                          amountField("interestCap", &Income::interestCap)};
    }
};

/// Helps its own side within a range. Of several, the strongest counts.
struct Support {
    Fixed range;
    /// Added to other towers' damage.
    Percent damage;
    /// Added to the reward for a kill.
    Percent bounty;

    static constexpr auto fields() {
        return std::tuple{reachField("range", &Support::range).required(),
                          field("damage", &Support::damage).within(0, 1000),
                          field("bounty", &Support::bounty).within(0, 1000)};
    }
};

/// One level or specialisation.
struct TowerStats {
    /// Only a specialisation has a name and description of its own.
    QString name;
    QString description;
    /// To build the first level, or to come here from the level before.
    Money price;
    std::optional<Attack> attack;
    std::optional<Income> income;
    /// Lives given after each wave.
    std::optional<Spread<Lives>> heal;
    std::optional<Support> support;

    Fixed range() const {
        return std::max(attack ? attack->range : Fixed{}, support ? support->range : Fixed{});
    }

    static constexpr auto fields() {
        return std::tuple{field("name", &TowerStats::name),
                          field("description", &TowerStats::description),
                          amountField("price", &TowerStats::price).required(),
                          field("attack", &TowerStats::attack),
                          field("income", &TowerStats::income),
                          field("heal", &TowerStats::heal),
                          field("support", &TowerStats::support)};
    }
};

/// How far a tower has come: its levels count from 0, and its specialisations follow them.
using Grade = int;

struct TowerKind {
    QString id;
    QString name;
    QString description;
    /// The shipped tower whose pictures it uses, if not its own id.
    QString look;
    /// Another tower can be built over it.
    bool isFoundation = false;
    std::vector<TowerStats> levels;
    std::vector<TowerStats> specialisations;

    int levelCount() const { return static_cast<int>(levels.size()); }
    int gradeCount() const { return levelCount() + static_cast<int>(specialisations.size()); }
    bool isSpecialised(Grade grade) const { return grade >= levelCount(); }

    const TowerStats& stats(Grade grade) const {
        return isSpecialised(grade) ? specialisations[grade - levelCount()] : levels[grade];
    }

    /// The next level, or after the last one the specialisations.
    std::vector<Grade> gradesAfter(Grade grade) const;

    QString flaw() const;

    static constexpr auto fields() {
        return std::tuple{field("id", &TowerKind::id).required(),
                          field("name", &TowerKind::name),
                          field("description", &TowerKind::description),
                          field("look", &TowerKind::look),
                          field("foundation", &TowerKind::isFoundation),
                          field("levels", &TowerKind::levels).required(),
                          field("specialisations", &TowerKind::specialisations)};
    }
};

} // namespace ravelin
