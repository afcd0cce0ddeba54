// One enemy on the board, or in a siege one troop of either side.
#pragma once

#include "model/base/Fixed.h"
#include "model/base/Ids.h"
#include "model/base/Timer.h"
#include "model/game/Side.h"
#include "model/rules/Attack.h"

namespace ravelin {

enum class Course : std::uint8_t {
    /// Downhill on the flow field.
    Flow,
    /// Downhill as if nothing had been built.
    Climb,
    /// Along one of the level's drawn routes.
    Route,
    /// Straight to the nearest goal.
    Straight,
    /// To its side's rally point, there to wait.
    Gather,
    Arrived,
};

constexpr auto namesOf(Course /*tag*/) {
    return std::array{"flow", "climb", "route", "straight", "gather", "arrived"};
}

/// The straight stretch to the next waypoint.
struct Leg {
    Vec end;
    /// Of length 1.
    Vec heading{Fixed::of(1), {}};
    Fixed left;
    /// The way from `end` to the goal, in the raw units of Fixed. Rough ground counts as longer.
    std::int64_t beyond = 0;

    Vec lead() const { return end - heading * left; }
    std::int64_t toGo() const { return beyond + left.raw; }

    static constexpr auto fields() {
        return std::tuple{field("end", &Leg::end), field("heading", &Leg::heading),
                          field("left", &Leg::left).within(0, 3 * limits::coordinate),
                          field("beyond", &Leg::beyond).within(0, 1e18)};
    }
};

/// A slow or an exposure, while it lasts.
struct Affliction {
    Percent percent;
    Ticks until;

    Percent at(Ticks now) const { return now < until ? percent : Percent{}; }

    static constexpr auto fields() {
        return std::tuple{field("percent", &Affliction::percent).within(0, 1000),
                          field("until", &Affliction::until)};
    }
};

struct Enemy {
    EnemyId id;
    EnemyKindId kind;
    Side side = Side::Rival;
    Course course = Course::Flow;
    bool isFighting = false;
    /// Trails a little behind the leg's lead, which rounds the corners off.
    Vec position;
    /// How far the position moved in the last tick.
    Vec stride;
    /// Of length 1, or nearly.
    Vec facing{Fixed::of(1), {}};
    Leg leg;
    Health health;
    Health fullHealth;
    Health shield;
    Affliction slow;
    Affliction exposure;
    Ticks lastHit;
    /// What its kind's health, shield, mending and blows are scaled by.
    Percent strength = whole;
    /// 0 for a troop.
    int wave = 0;
    /// On a drawn route or a way to the rally point: which one, and how far along.
    int route = 0;
    int waypoint = 0;
    int timesTurnedBack = 0;
    int cellsWalked = 0;
    int dropsMade = 0;
    Timer dropTimer;
    Timer mendTimer;
    Timer blowTimer;

    bool isAlive() const { return health > Health{}; }

    static constexpr auto fields() {
        return std::tuple{field("id", &Enemy::id).required(),
                          field("kind", &Enemy::kind).required(),
                          field("side", &Enemy::side),
                          field("course", &Enemy::course),
                          field("fighting", &Enemy::isFighting),
                          field("position", &Enemy::position),
                          field("stride", &Enemy::stride),
                          field("facing", &Enemy::facing),
                          field("leg", &Enemy::leg),
                          field("health", &Enemy::health),
                          field("fullHealth", &Enemy::fullHealth),
                          field("shield", &Enemy::shield),
                          field("slow", &Enemy::slow),
                          field("exposure", &Enemy::exposure),
                          field("lastHit", &Enemy::lastHit),
                          field("strength", &Enemy::strength),
                          field("wave", &Enemy::wave).within(0, limits::waves),
                          amountField("route", &Enemy::route),
                          amountField("waypoint", &Enemy::waypoint),
                          amountField("timesTurnedBack", &Enemy::timesTurnedBack),
                          amountField("cellsWalked", &Enemy::cellsWalked),
                          amountField("dropsMade", &Enemy::dropsMade),
                          field("dropTimer", &Enemy::dropTimer),
                          field("mendTimer", &Enemy::mendTimer),
                          field("blowTimer", &Enemy::blowTimer)};
    }
};

} // namespace ravelin
