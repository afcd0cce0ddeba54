#include "model/game/Steering.h"

#include "model/map/AStar.h"

namespace ravelin {
namespace {

constexpr int turnsBackBeforeClimbing = 3;

void aimAt(Leg& leg, Vec end, std::int64_t beyond) {
    const Vec way = end - leg.lead();
    const Fixed length = way.length();
    leg = {end, length > Fixed{} ? way / length : leg.heading, length, beyond};
}

std::int64_t lengthOfCost(int cost) {
    return std::int64_t{cost} * Fixed::one / straightCost;
}

const FlowField& fieldOf(const Game& game, const Enemy& enemy) {
    const bool climbs = enemy.course == Course::Climb;
    return (climbs ? game.scenario->bareTerrain() : game.terrain)->field(enemy.side);
}

/// Makes for a goal from wherever the enemy is. One that is cut off, as when a flyer has dropped
/// it, climbs or else goes straight, so that no wave can last for ever.
void headForGoal(const Game& game, Enemy& enemy) {
    const Vec lead = enemy.leg.lead();
    const Cell cell = cellAt(lead);
    if (enemy.course == Course::Flow && !fieldOf(game, enemy).cost(cell)) {
        enemy.course = Course::Climb;
    }
    const FlowField& field = fieldOf(game, enemy);
    if (game.kindOf(enemy).flies || !field.cost(cell)) {
        const std::vector<Cell>& goals = game.scenario->goalsOf(enemy.side);
        enemy.course = Course::Straight;
        aimAt(enemy.leg, goals.empty() ? lead : centreOf(nearestTo(lead, goals)), 0);
        return;
    }
    const Cell next = field.next(cell).value_or(cell);
    aimAt(enemy.leg, centreOf(next), lengthOfCost(*field.cost(next)));
}

void march(const Game& game, Enemy& enemy) {
    enemy.course = Course::Flow;
    headForGoal(game, enemy);
}

/// Each troop waits at a spot of its own in the rally cell.
Vec waitingSpot(const Enemy& enemy, Cell rally) {
    constexpr std::int32_t spread = Fixed::one * 9 / 20;
    Random random(enemy.id.value);
    return centreOf(rally) +
           Vec{{random.between(-spread, spread)}, {random.between(-spread, spread)}};
}

bool followWayToRally(const Game& game, Enemy& enemy) {
    const Camp& camp = game.state.camps[enemy.side];
    Vec end = waitingSpot(enemy, *camp.rally);
    if (!game.kindOf(enemy).flies) {
        const std::vector<Vec>& points = camp.waysToRally[enemy.route].points;
        if (enemy.waypoint + 2 < std::ssize(points)) {
            end = points[++enemy.waypoint];
        }
    }
    if (end == enemy.leg.end && enemy.leg.left == Fixed{}) {
        return false;
    }
    aimAt(enemy.leg, end, lengthOfCost(fieldOf(game, enemy).cost(cellAt(end)).value_or(0)));
    return true;
}

std::optional<int> wayToRally(Game& game, Side side, Cell from) {
    Camp& camp = game.state.camps[side];
    const auto known = std::ranges::find(camp.waysToRally, centreOf(from),
                                         [](const Route& way) { return way.points.front(); });
    if (known != camp.waysToRally.end()) {
        return static_cast<int>(known - camp.waysToRally.begin());
    }
    std::optional<Path> path = findPath(game.terrain->map(), from, *camp.rally);
    if (!path) {
        return std::nullopt;
    }
    // A route has two points, even from the rally cell to itself.
    path->cells.resize(std::max<std::size_t>(path->cells.size(), 2), from);
    camp.waysToRally.push_back(routeThrough(path->cells));
    return static_cast<int>(camp.waysToRally.size()) - 1;
}

void gatherOrMarch(Game& game, Enemy& enemy) {
    std::optional<int> way;
    if (game.state.camps[enemy.side].rally) {
        way = game.kindOf(enemy).flies ? 0 : wayToRally(game, enemy.side, cellAt(enemy.leg.lead()));
    }
    if (!way) {
        march(game, enemy);
        return;
    }
    enemy.course = Course::Gather;
    enemy.route = *way;
    enemy.waypoint = 0;
    followWayToRally(game, enemy);
}

bool followRoute(const Game& game, Enemy& enemy) {
    if (isOnLastLeg(game, enemy)) {
        return false;
    }
    const std::int64_t toGo = enemy.leg.beyond;
    aimAt(enemy.leg, game.scenario->level().routes[enemy.route].points[++enemy.waypoint], 0);
    enemy.leg.beyond = std::max<std::int64_t>(toGo - enemy.leg.left.raw, 0);
    return true;
}

void startClimbing(Game& game, Enemy& enemy) {
    enemy.course = Course::Climb;
    game.report(
        {.type = Event::Type::Climb, .side = enemy.side, .kind = enemy.kind, .at = enemy.position});
}

void takeNewRoute(Game& game, Enemy& enemy) {
    const Leg old = enemy.leg;
    headForGoal(game, enemy);
    const bool isTurnedBack =
        dot(old.heading, enemy.leg.heading) < 0 && dot(old.heading, enemy.leg.end - old.end) < 0;
    if (isTurnedBack) {
        if (++enemy.timesTurnedBack >= turnsBackBeforeClimbing) {
            startClimbing(game, enemy);
            headForGoal(game, enemy);
        }
    } else if (enemy.course == Course::Flow && cellAt(old.lead()) == cellAt(old.end)) {
        // It is about to reach its cell's centre, so a far-off tower need not change its pace.
        enemy.leg = old;
        enemy.leg.beyond = lengthOfCost(*fieldOf(game, enemy).cost(cellAt(old.end)));
    }
}

} // namespace

void setOut(Game& game, Enemy& enemy, const Start& start) {
    enemy.position = start.place;
    enemy.leg.end = start.place;
    if (start.route) {
        enemy.course = Course::Route;
        enemy.route = *start.route;
        enemy.leg.beyond = game.scenario->routeLength(enemy.route);
        followRoute(game, enemy);
    } else {
        gatherOrMarch(game, enemy);
    }
    enemy.facing = enemy.leg.heading;
}

void takeCourseFrom(Game& game, Enemy& child, const Enemy& parent) {
    child.position = parent.position;
    child.facing = parent.facing;
    child.leg = parent.leg;
    child.route = parent.route;
    child.waypoint = parent.waypoint;
    child.timesTurnedBack = parent.timesTurnedBack;
    child.course = parent.course;
    if (parent.course == Course::Route || game.kindOf(child).flies == game.kindOf(parent).flies) {
        return;
    }
    if (parent.course == Course::Gather) {
        gatherOrMarch(game, child);
    } else {
        march(game, child);
    }
}

bool startNextLeg(Game& game, Enemy& enemy) {
    if (enemy.course == Course::Route) {
        return followRoute(game, enemy);
    }
    if (enemy.course == Course::Gather) {
        return followWayToRally(game, enemy);
    }
    if (isOnLastLeg(game, enemy)) {
        return false;
    }
    // A walker led round in a circle is never turned back, but it does run out of patience.
    if (enemy.course == Course::Flow && ++enemy.cellsWalked > 2 * game.terrain->map().size()) {
        startClimbing(game, enemy);
    }
    headForGoal(game, enemy);
    return true;
}

bool isOnLastLeg(const Game& game, const Enemy& enemy) {
    if (enemy.course == Course::Route) {
        return enemy.waypoint + 1 >= std::ssize(game.scenario->level().routes[enemy.route].points);
    }
    return enemy.course != Course::Gather && enemy.leg.beyond == 0;
}

bool needsOpenWay(const Game& game, const Enemy& enemy) {
    return enemy.course == Course::Flow ||
           (enemy.course == Course::Gather && !game.kindOf(enemy).flies);
}

void reroute(Game& game) {
    for (Enemy& enemy : game.state.enemies) {
        if (enemy.course == Course::Flow) {
            takeNewRoute(game, enemy);
        }
    }
    for (const Side side : bothSides) {
        regather(game, side);
    }
}

void regather(Game& game, Side side) {
    game.state.camps[side].waysToRally.clear();
    for (Enemy& enemy : game.state.enemies) {
        if (enemy.side == side && enemy.course == Course::Gather) {
            gatherOrMarch(game, enemy);
        }
    }
}

} // namespace ravelin
