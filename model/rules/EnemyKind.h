// A kind of enemy. In a siege the same kinds serve both sides as troops.
#pragma once

#include "model/base/Fixed.h"
#include "model/base/Units.h"
#include "model/rules/LookNames.h"
#include "model/rules/RuleFields.h"

#include <optional>

namespace ravelin {

/// Enemies that come out of another.
struct Brood {
    QString enemy;
    int count = 1;

    static constexpr auto fields() {
        return std::tuple{field("enemy", &Brood::enemy).required(),
                          field("count", &Brood::count).within(1, 1000)};
    }
};

/// Lets a brood out along the way, so many times.
struct Cargo {
    Brood drops;
    Millis interval;
    int times = 1;

    static constexpr auto fields() {
        return std::tuple{field("drops", &Cargo::drops).required(),
                          timeField("everyMs", &Cargo::interval, 1).required(),
                          field("times", &Cargo::times).required().within(1, 1000)};
    }
};

/// Takes damage before health does, and grows back when left alone.
struct Shield {
    Health strength;
    Millis delay{2000};
    Percent regrowthEachSecond{40};

    static constexpr auto fields() {
        return std::tuple{amountField("strength", &Shield::strength, 1).required(),
                          timeField("delayMs", &Shield::delay),
                          field("regrowth", &Shield::regrowthEachSecond).within(0, 1000)};
    }
};

/// Heals others of its side.
struct Mend {
    Fixed range;
    Health amount;
    Millis interval{1000};

    static constexpr auto fields() {
        return std::tuple{reachField("range", &Mend::range).required(),
                          amountField("amount", &Mend::amount).required(),
                          timeField("everyMs", &Mend::interval, 1)};
    }
};

/// What it costs and how it fights in a siege. A blow takes the kind's `lives` off a castle.
struct Troop {
    Money price;
    Health damage;
    Millis reload{1000};
    Fixed reach = Fixed::of(3, 4);

    static constexpr auto fields() {
        return std::tuple{amountField("price", &Troop::price).required(),
                          amountField("damage", &Troop::damage).required(),
                          timeField("reloadMs", &Troop::reload, 1),
                          reachField("reach", &Troop::reach)};
    }
};

struct EnemyKind {
    QString id;
    QString name;
    QString description;
    /// The shipped enemy whose pictures it uses, if not its own id.
    QString look;
    Health health;
    Fixed speed;
    Money reward;
    /// Lost when it arrives.
    Lives lives{1};
    bool flies = false;
    std::optional<Brood> splitsInto;
    std::optional<Cargo> cargo;
    std::optional<Shield> shield;
    std::optional<Mend> mend;
    std::optional<Troop> troop;

    /// All that comes out of one, with the counts multiplied out.
    std::vector<Brood> broods() const {
        std::vector<Brood> all;
        if (splitsInto) {
            all.push_back(*splitsInto);
        }
        if (cargo) {
            all.push_back({cargo->drops.enemy, cargo->drops.count * cargo->times});
        }
        return all;
    }

    QString flaw() const {
        return flawOfId(id).isEmpty() ? flawOfLook(look, LookOf::Enemy) : flawOfId(id);
    }

    static constexpr auto fields() {
        return std::tuple{field("id", &EnemyKind::id).required(),
                          field("name", &EnemyKind::name),
                          field("description", &EnemyKind::description),
                          field("look", &EnemyKind::look),
                          amountField("health", &EnemyKind::health, 1).required(),
                          speedField("speed", &EnemyKind::speed).required(),
                          amountField("reward", &EnemyKind::reward),
                          amountField("lives", &EnemyKind::lives),
                          field("flies", &EnemyKind::flies),
                          field("splitsInto", &EnemyKind::splitsInto),
                          field("cargo", &EnemyKind::cargo),
                          field("shield", &EnemyKind::shield),
                          field("mend", &EnemyKind::mend),
                          field("troop", &EnemyKind::troop)};
    }
};

} // namespace ravelin
