#include "model/rules/RuleSet.h"

namespace ravelin {
namespace {

constexpr qsizetype mostKinds = 200;

template <class KindIdType>
std::vector<KindIdType> idsOf(const auto& kinds) {
    std::vector<KindIdType> ids;
    ids.reserve(kinds.size());
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        ids.push_back({static_cast<std::uint16_t>(index)});
    }
    return ids;
}

template <class KindIdType>
std::optional<KindIdType> findKind(const auto& kinds, QStringView id) {
    const auto found = std::ranges::find_if(kinds, [&](const auto& kind) { return kind.id == id; });
    if (found == kinds.end()) {
        return std::nullopt;
    }
    return KindIdType{static_cast<std::uint16_t>(found - kinds.begin())};
}

QStringList idTexts(const auto& kinds) {
    QStringList names;
    for (const auto& kind : kinds) {
        names << kind.id;
    }
    return names;
}

QString flawOfBroods(const RuleSet& rules) {
    constexpr std::int64_t largestFamily = 10'000;
    // A round counts one more generation. A family that still grows when every kind has had its
    // turn contains itself.
    std::vector<std::int64_t> families(rules.enemies.size(), 1);
    for (std::size_t round = 0; round <= rules.enemies.size(); ++round) {
        for (const EnemyKindId id : rules.enemyIds()) {
            std::int64_t family = 1;
            for (const Brood& brood : rules[id].broods()) {
                const auto child = rules.findEnemy(brood.enemy);
                if (!child) {
                    return Message::tr("the enemy %1 lets out %2, which is not an enemy")
                        .arg(inQuotes(rules[id].id), inQuotes(brood.enemy));
                }
                family += brood.count * families[child->index];
            }
            const bool stillGrows = round == rules.enemies.size() && family != families[id.index];
            if (stillGrows || family > largestFamily) {
                return Message::tr("the enemy %1 splits into itself, or into more than %2 others")
                    .arg(inQuotes(rules[id].id), QString::number(largestFamily));
            }
            families[id.index] = family;
        }
    }
    return {};
}

} // namespace

std::vector<TowerKindId> RuleSet::towerIds() const {
    return idsOf<TowerKindId>(towers);
}

std::vector<EnemyKindId> RuleSet::enemyIds() const {
    return idsOf<EnemyKindId>(enemies);
}

std::vector<AbilityKindId> RuleSet::abilityIds() const {
    return idsOf<AbilityKindId>(abilities);
}

std::optional<TowerKindId> RuleSet::findTower(QStringView id) const {
    return findKind<TowerKindId>(towers, id);
}

std::optional<EnemyKindId> RuleSet::findEnemy(QStringView id) const {
    return findKind<EnemyKindId>(enemies, id);
}

std::optional<AbilityKindId> RuleSet::findAbility(QStringView id) const {
    return findKind<AbilityKindId>(abilities, id);
}

KindNames RuleSet::kindNames() const {
    return {idTexts(towers), idTexts(enemies), idTexts(abilities)};
}

QString RuleSet::flaw() const {
    for (const QStringList& names : kindNames()) {
        if (names.size() > mostKinds) {
            return Message::tr("past the limit of %1 kinds in one list").arg(mostKinds);
        }
        for (const QString& name : names) {
            if (names.count(name) > 1) {
                return Message::tr("the id %1 is used twice").arg(inQuotes(name));
            }
        }
    }
    return flawOfBroods(*this);
}

} // namespace ravelin
