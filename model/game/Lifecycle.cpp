#include "model/game/Lifecycle.h"

#include "model/game/Capacity.h"
#include "model/game/Damage.h"
#include "model/game/Steering.h"
#include "model/game/Waves.h"

namespace ravelin {
namespace {

/// Lava and shields act this often, rather than in fractions each tick.
constexpr int pulsesEachSecond = 4;

Health eachPulse(Health base, Percent eachSecond) {
    const Health share{scaled(base, eachSecond).value / pulsesEachSecond};
    return eachSecond > Percent{} ? std::max(share, Health{1}) : Health{};
}

Enemy enlist(Game& game, const Recruit& recruit) {
    const EnemyKind& kind = game.rules()[recruit.kind];
    Enemy enemy;
    enemy.id = {++game.state.lastEnemy.value};
    enemy.kind = recruit.kind;
    enemy.side = recruit.side;
    enemy.wave = recruit.wave;
    enemy.strength = recruit.strength;
    enemy.fullHealth = std::max(scaled(kind.health, recruit.strength), Health{1});
    enemy.health = enemy.fullHealth;
    enemy.shield = fullShieldOf(game, enemy);
    if (kind.cargo) {
        enemy.dropTimer = Timer(kind.cargo->interval);
    }
    countInWave(game.state, enemy, 1);
    return enemy;
}

void reportSpawn(Game& game, const Enemy& enemy) {
    game.report(
        {.type = Event::Type::Spawn, .side = enemy.side, .kind = enemy.kind, .at = enemy.position});
}

void release(Game& game, const Enemy& parent, const Brood& brood, std::vector<Enemy>& young) {
    const Recruit recruit{*game.rules().findEnemy(brood.enemy), parent.side, parent.strength,
                          parent.wave};
    // The dead of this tick are still in the list, so the board may end a little short of full.
    const auto hasRoom = [&] {
        return game.state.enemies.size() + young.size() < capacity::enemies;
    };
    for (int count = 0; count < brood.count && hasRoom(); ++count) {
        Enemy& child = young.emplace_back(enlist(game, recruit));
        takeCourseFrom(game, child, parent);
        reportSpawn(game, child);
    }
}

void bury(Game& game, const Enemy& enemy, std::vector<Enemy>& young) {
    countInWave(game.state, enemy, -1);
    const bool hasLeaked = enemy.course == Course::Arrived && !game.scenario->isSiege();
    if (const std::optional<Brood>& brood = game.kindOf(enemy).splitsInto; brood && !hasLeaked) {
        release(game, enemy, *brood, young);
    }
}

void unload(Game& game, Enemy& carrier, const Cargo& cargo, std::vector<Enemy>& young) {
    carrier.dropTimer.run(cargo.interval, [&] {
        if (carrier.dropsMade >= cargo.times) {
            return false;
        }
        ++carrier.dropsMade;
        release(game, carrier, cargo.drops, young);
        return true;
    });
}

void burnAndRegrow(Game& game, Enemy& enemy) {
    const EnemyKind& kind = game.kindOf(enemy);
    if (kind.shield && game.state.tick >= enemy.lastHit + ticksIn(kind.shield->delay)) {
        const Health full = fullShieldOf(game, enemy);
        enemy.shield =
            std::min(enemy.shield + eachPulse(full, kind.shield->regrowthEachSecond), full);
    }
    if (!kind.flies &&
        game.terrain->tiles().valueOr(cellAt(enemy.position), Tile::Ground) == Tile::Lava) {
        harm(game, enemy, {eachPulse(enemy.fullHealth, game.rules().ground.lavaBurnEachSecond)});
    }
}

void reportMending(Game& game, const Enemy& mender, const Enemy& mended) {
    if (game.events.size() < capacity::events) {
        game.report({.type = Event::Type::Mend,
                     .side = mender.side,
                     .kind = mender.kind,
                     .at = mended.position,
                     .from = mender.position});
    }
}

bool mendOthers(Game& game, const Enemy& mender, const Mend& mend) {
    bool hasMended = false;
    game.crowd.forEachWithin(
        mender.position, mend.range, {mender.side, Layers::Both}, [&](int index) {
            Enemy& other = game.state.enemies[index];
            if (other.id != mender.id && other.isAlive() && other.health < other.fullHealth) {
                other.health =
                    std::min(other.health + scaled(mend.amount, mender.strength), other.fullHealth);
                reportMending(game, mender, other);
                hasMended = true;
            }
        });
    return hasMended;
}

} // namespace

void spawnAt(Game& game, const Start& start, const Recruit& recruit) {
    Enemy enemy = enlist(game, recruit);
    setOut(game, enemy, start);
    reportSpawn(game, enemy);
    game.state.enemies.push_back(enemy);
}

Health fullShieldOf(const Game& game, const Enemy& enemy) {
    const std::optional<Shield>& shield = game.kindOf(enemy).shield;
    return shield ? scaled(shield->strength, enemy.strength) : Health{};
}

void tendEnemies(Game& game) {
    const bool isPulse = game.state.tick.value % (ticksPerSecond / pulsesEachSecond) == 0;
    if (!isPulse && !game.crowd.hasMenders()) {
        return;
    }
    for (Enemy& enemy : game.state.enemies) {
        if (isPulse && enemy.isAlive()) {
            burnAndRegrow(game, enemy);
        }
        if (const std::optional<Mend>& mend = game.kindOf(enemy).mend; mend && enemy.isAlive()) {
            enemy.mendTimer.run(mend->interval, [&] { return mendOthers(game, enemy, *mend); });
        }
    }
}

void releaseBroodsAndRemoveDead(Game& game) {
    std::vector<Enemy>& enemies = game.state.enemies;
    std::vector<Enemy> young;
    auto kept = enemies.begin();
    for (Enemy& enemy : enemies) {
        if (!enemy.isAlive()) {
            bury(game, enemy, young);
            continue;
        }
        if (const std::optional<Cargo>& cargo = game.kindOf(enemy).cargo) {
            unload(game, enemy, *cargo, young);
        }
        if (&*kept != &enemy) {
            *kept = enemy;
        }
        ++kept;
    }
    enemies.erase(kept, enemies.end());
    enemies.insert(enemies.end(), young.begin(), young.end());
}

} // namespace ravelin
