#include "model/game/Firing.h"

#include "model/game/Capacity.h"
#include "model/game/Damage.h"
#include "model/game/Targeting.h"

#include <QVarLengthArray>

namespace ravelin {
namespace {

using Victims = QVarLengthArray<EnemyId, 8>;

void report(Game& game, Event::Type type, const Attacker& attacker, Vec from, Vec at) {
    game.report({.type = type,
                 .side = attacker.side,
                 .kind = attacker.kind,
                 .grade = attacker.grade,
                 .at = at,
                 .from = from,
                 .amount = scaled(game.attackOf(attacker).damage, attacker.power).value});
}

/// Returns whether anything living was there.
bool afflictArea(Game& game, const Attacker& attacker, Vec centre, Fixed radius, Layers layers,
                 Health damage) {
    bool hasHit = false;
    game.crowd.forEachWithin(centre, radius, {foeOf(attacker.side), layers}, [&](int index) {
        if (Enemy& enemy = game.state.enemies[index]; enemy.isAlive()) {
            afflict(game, enemy, attacker, damage);
            hasHit = true;
        }
    });
    return hasHit;
}

void jumpFrom(Game& game, const Attacker& attacker, const Enemy& first) {
    const Attack& attack = game.attackOf(attacker);
    Victims struck{first.id};
    Search search{first.position, attack.chain->reach, {foeOf(attacker.side), attack.hits}};
    for (int jump = 0; jump < attack.chain->jumps; ++jump) {
        Enemy* next = pickTarget(game, search, struck);
        if (next == nullptr) {
            return;
        }
        if (game.events.size() < capacity::events) {
            report(game, Event::Type::Jump, attacker, search.centre, next->position);
        }
        afflict(game, *next, attacker, attack.damage);
        struck.push_back(next->id);
        search.centre = next->position;
    }
}

/// `target` is null when it died on the way. An area attack lands all the same.
void land(Game& game, const Attacker& attacker, Vec from, Vec place, Enemy* target) {
    const Attack& attack = game.attackOf(attacker);
    if (target == nullptr && attack.splash == Fixed{} && !attack.pool) {
        return;
    }
    report(game, Event::Type::Hit, attacker, from, place);
    if (attack.splash > Fixed{}) {
        afflictArea(game, attacker, place, attack.splash, attack.hits, attack.damage);
    } else if (target != nullptr) {
        afflict(game, *target, attacker, attack.damage);
    }
    if (attack.chain && target != nullptr) {
        jumpFrom(game, attacker, *target);
    }
    if (attack.pool && game.state.pools.size() < capacity::pools) {
        game.state.pools.push_back(
            {attacker, place, game.state.tick + ticksIn(attack.pool->duration), {}});
    }
}

Attacker attackerOf(const Game& game, const Tower& tower) {
    const Percent boost = supportAt(game, centreOf(tower.cell), tower.side, &Support::damage);
    return {tower.id, tower.kind, tower.grade, tower.side, whole + boost};
}

bool pulse(Game& game, const Tower& tower, const Attack& attack) {
    const Vec centre = centreOf(tower.cell);
    const Attacker attacker = attackerOf(game, tower);
    if (!afflictArea(game, attacker, centre, attack.range, attack.hits, attack.damage)) {
        return false;
    }
    report(game, Event::Type::Pulse, attacker, centre, centre);
    return true;
}

bool shoot(Game& game, Tower& tower, const Attack& attack) {
    const Vec centre = centreOf(tower.cell);
    const Search search{centre, attack.range, {foeOf(tower.side), attack.hits}, tower.targeting};
    Victims chosen;
    while (chosen.size() < attack.targets && game.state.shots.size() < capacity::shots) {
        Enemy* target = pickTarget(game, search, chosen);
        if (target == nullptr) {
            break;
        }
        chosen.push_back(target->id);
        tower.target = chosen.front();
        const Attacker attacker = attackerOf(game, tower);
        report(game, Event::Type::Shot, attacker, centre, target->position);
        if (attack.delivery == Delivery::Beam) {
            land(game, attacker, centre, target->position, target);
        } else {
            game.state.shots.push_back(
                {attacker, target->id, centre, {}, centre, target->position});
        }
    }
    return !chosen.empty();
}

/// Returns whether it landed.
bool fly(Game& game, Shot& shot) {
    Enemy* target = findById(game.state.enemies, shot.target);
    if (target != nullptr && target->isAlive()) {
        shot.aim = target->position;
    } else {
        target = nullptr;
    }
    const Fixed pace = game.attackOf(shot.attacker).shotSpeed / ticksPerSecond;
    if (isWithin(shot.position, shot.aim, pace)) {
        land(game, shot.attacker, shot.origin, shot.aim, target);
        return true;
    }
    const Vec way = shot.aim - shot.position;
    shot.stride = way / way.length() * pace;
    shot.position = shot.position + shot.stride;
    return false;
}

} // namespace

void fireTowers(Game& game) {
    for (Tower& tower : game.state.towers) {
        const std::optional<Attack>& attack = game.statsOf(tower).attack;
        if (!attack) {
            continue;
        }
        tower.reload.run(attack->reload, [&] {
            const bool hasFired =
                attack->aims() ? shoot(game, tower, *attack) : pulse(game, tower, *attack);
            if (hasFired) {
                tower.firedAt = game.state.tick;
            }
            return hasFired;
        });
    }
}

void moveShots(Game& game) {
    std::vector<Shot>& shots = game.state.shots;
    std::size_t flying = 0;
    for (Shot& shot : shots) {
        if (!fly(game, shot)) {
            shots[flying++] = shot;
        }
    }
    shots.resize(flying);
}

void runPools(Game& game) {
    std::erase_if(game.state.pools,
                  [&](const Pool& pool) { return pool.until <= game.state.tick; });
    for (Pool& pool : game.state.pools) {
        const PoolRule& rule = *game.attackOf(pool.attacker).pool;
        pool.pulse.run(rule.pulse, [&] {
            afflictArea(game, pool.attacker, pool.position, rule.radius, Layers::Ground,
                        rule.damage);
            return true;
        });
    }
}

} // namespace ravelin
