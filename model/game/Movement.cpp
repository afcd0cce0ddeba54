#include "model/game/Movement.h"

#include "model/game/Steering.h"

namespace ravelin {
namespace {

/// An enemy's body closes this share of the gap to its lead for each tile walked, and so trails a
/// quarter of a tile behind.
constexpr int catchUp = 4;
/// In radians for each tile walked.
constexpr int turnRate = 3;

Percent slowOfTile(const GroundRules& rules, Tile tile) {
    if (tile == Tile::Mud) {
        return rules.mudSlow;
    }
    return tile == Tile::Water ? rules.waterSlow : Percent{};
}

Fixed slowed(Fixed pace, Percent slow) {
    if (slow == Percent{}) {
        return pace;
    }
    return {static_cast<std::int32_t>(pace.raw * (whole - slow).value / whole.value)};
}

Fixed paceOf(const Game& game, const Enemy& enemy) {
    const EnemyKind& kind = game.kindOf(enemy);
    const Fixed pace = slowed(kind.speed / ticksPerSecond, enemy.slow.at(game.state.tick));
    if (kind.flies) {
        return pace;
    }
    const Tile tile = game.terrain->tiles().valueOr(cellAt(enemy.position), Tile::Ground);
    return slowed(pace, slowOfTile(game.rules().ground, tile));
}

/// False if the enemy ran out of way.
bool walk(Game& game, Enemy& enemy, Fixed distance) {
    while (distance >= enemy.leg.left) {
        distance = distance - enemy.leg.left;
        enemy.leg.left = {};
        if (!startNextLeg(game, enemy)) {
            return false;
        }
    }
    enemy.leg.left = enemy.leg.left - distance;
    return true;
}

/// Troops stop short of a castle, each at its own distance.
bool hasReachedWalls(const Game& game, const Enemy& enemy) {
    const Fixed standOff = Fixed::of(5 + static_cast<int>(enemy.id.value % 5), 10);
    return enemy.leg.left <= standOff && isOnLastLeg(game, enemy);
}

void arrive(Game& game, Enemy& enemy) {
    enemy.course = Course::Arrived;
    ++game.state.camps[foeOf(enemy.side)].leaks;
    Lives lost;
    if (!game.scenario->isSiege()) {
        lost = strikeHome(game, enemy, game.kindOf(enemy).lives);
        enemy.health = {};
    }
    game.report({.type = Event::Type::Leak,
                 .side = enemy.side,
                 .kind = enemy.kind,
                 .at = enemy.leg.end,
                 .amount = lost.value});
}

} // namespace

void moveEnemies(Game& game) {
    const bool isSiege = game.scenario->isSiege();
    for (Enemy& enemy : game.state.enemies) {
        if (enemy.isFighting || enemy.course == Course::Arrived) {
            enemy.stride = {};
            continue;
        }
        const Fixed pace = paceOf(game, enemy);
        const bool isUnderWay = walk(game, enemy, pace);
        enemy.stride = (enemy.leg.lead() - enemy.position) * std::min(pace * catchUp, Fixed::of(1));
        enemy.position = enemy.position + enemy.stride;
        if (enemy.facing != enemy.leg.heading) {
            turnToward(enemy, enemy.leg.heading, pace * turnRate);
        }
        if (isSiege ? hasReachedWalls(game, enemy) : !isUnderWay) {
            arrive(game, enemy);
        }
    }
}

void turnToward(Enemy& enemy, Vec heading, Fixed radians) {
    const Fixed angle = std::clamp(radians, Fixed::of(1, 40), Fixed::of(1, 3));
    const Vec sideways{-enemy.facing.y, enemy.facing.x};
    const Fixed offCourse{static_cast<std::int32_t>(dot(sideways, heading) >> Fixed::places)};
    if (dot(enemy.facing, heading) >= 0 && -angle <= offCourse && offCourse <= angle) {
        enemy.facing = heading;
        return;
    }
    // For so small an angle, these stand in well for its cosine and sine.
    const Fixed cosine = Fixed::of(1) - angle * angle / 2;
    const Vec turned = enemy.facing * cosine + sideways * (offCourse < Fixed{} ? -angle : angle);
    enemy.facing = turned / turned.length();
}

Lives strikeHome(Game& game, const Enemy& enemy, Lives lives) {
    Camp& camp = game.state.camps[foeOf(enemy.side)];
    const Lives lost = std::min(lives, camp.lives);
    camp.lives -= lost;
    return lost;
}

} // namespace ravelin
