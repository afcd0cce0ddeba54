// One tower on the board, and what it has put in the air or on the ground.
#pragma once

#include "model/base/Ids.h"
#include "model/base/Timer.h"
#include "model/game/Side.h"
#include "model/rules/TowerKind.h"

namespace ravelin {

enum class Targeting : std::uint8_t { First, Last, Nearest, Strongest, Weakest };

constexpr auto namesOf(Targeting /*tag*/) {
    return std::array{"first", "last", "nearest", "strongest", "weakest"};
}

struct Tower {
    TowerId id;
    TowerKindId kind;
    Grade grade = 0;
    Side side = Side::Player;
    Targeting targeting = Targeting::First;
    Cell cell;
    Timer reload;
    Timer incomeTimer;
    /// The last enemy it fired on, and when.
    EnemyId target;
    std::optional<Ticks> firedAt;
    Money spent;
    /// The part of `spent` that was paid when State::waveTicks stood at `paidAt`.
    Money spentLately;
    Ticks paidAt;
    std::int64_t kills = 0;
    Health damageDealt;
    Money earned;
    Lives healed;

    static constexpr auto fields() {
        return std::tuple{field("id", &Tower::id).required(),
                          field("kind", &Tower::kind).required(),
                          amountField("grade", &Tower::grade),
                          field("side", &Tower::side),
                          field("targeting", &Tower::targeting),
                          field("cell", &Tower::cell),
                          field("reload", &Tower::reload),
                          field("incomeTimer", &Tower::incomeTimer),
                          field("target", &Tower::target),
                          field("firedAt", &Tower::firedAt),
                          field("spent", &Tower::spent),
                          field("spentLately", &Tower::spentLately),
                          field("paidAt", &Tower::paidAt),
                          field("kills", &Tower::kills).within(0, limits::total),
                          field("damageDealt", &Tower::damageDealt),
                          field("earned", &Tower::earned),
                          field("healed", &Tower::healed)};
    }
};

/// The tower behind an attack as it was on firing: it may since have been upgraded or sold.
struct Attacker {
    TowerId tower;
    TowerKindId kind;
    Grade grade = 0;
    Side side = Side::Player;
    /// The attack's damage is scaled by this.
    Percent power = whole;

    static constexpr auto fields() {
        return std::tuple{field("tower", &Attacker::tower),
                          field("kind", &Attacker::kind).required(),
                          amountField("grade", &Attacker::grade), field("side", &Attacker::side),
                          field("power", &Attacker::power)};
    }
};

struct Shot {
    Attacker attacker;
    EnemyId target;
    Vec position;
    /// How far it moved in the last tick.
    Vec stride;
    Vec origin;
    /// Where the target was last seen. The shot lands there if the target is gone.
    Vec aim;

    static constexpr auto fields() {
        return std::tuple{field("attacker", &Shot::attacker).required(),
                          field("target", &Shot::target),
                          field("position", &Shot::position),
                          field("stride", &Shot::stride),
                          field("origin", &Shot::origin),
                          field("aim", &Shot::aim)};
    }
};

struct Pool {
    Attacker attacker;
    Vec position;
    Ticks until;
    Timer pulse;

    static constexpr auto fields() {
        return std::tuple{field("attacker", &Pool::attacker).required(),
                          field("position", &Pool::position), field("until", &Pool::until),
                          field("pulse", &Pool::pulse)};
    }
};

} // namespace ravelin
