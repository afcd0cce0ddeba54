// A tick of 1,000 towers and 50,000 enemies, beside the same battle written the usual way.
#include "model/game/Building.h"
#include "model/game/Lifecycle.h"
#include "tests/bench/Comparison.h"
#include "tests/fixtures/Fixtures.h"

#include <QPointF>

namespace ravelin::bench {
namespace {

constexpr int timedTicks = 120;

/// An open field that is crossed from west to east, with a lattice of the four plainest towers.
/// The walkers are hurt, so that some die in most ticks.
Game hugeBattle() {
    constexpr CellRect map{0, 0, 250, 160};
    constexpr int pitch = 6;
    constexpr int walkers = 50'000;
    Level level = fixtures::levelOf("S", "1,spawn,1,basic,0");
    level.tiles = TileGrid(map.width, map.height, Tile::Field);
    level.tiles[{0, 0}] = Tile::Start;
    for (int y = 0; y < map.height; ++y) {
        level.tiles[{map.width - 1, y}] = Tile::End;
    }
    Game game = fixtures::matchOf(level, fixtures::rulesWith({})).game();
    constexpr std::array kinds{u"rapid", u"cannon", u"slow", u"lightning"};
    CellRect{0, 0, 40, 25}.forEach([&](Cell place) {
        buildTower(game, Side::Player, *game.rules().findTower(kinds[(place.x + place.y) % 4]),
                   {pitch * place.x + pitch, pitch * place.y + pitch});
    });
    Random random(1);
    while (game.state.enemies.size() < walkers) {
        const Cell cell{random.between(0, map.width - 10), random.between(0, map.height - 1)};
        if (game.terrain->map().weight(cell) > 0) {
            spawnAt(game, {centreOf(cell), {}},
                    {*game.rules().findEnemy(u"basic"), Side::Rival, whole * 30, 0});
            Enemy& enemy = game.state.enemies.back();
            enemy.health = Health{random.between<std::int64_t>(1, enemy.fullHealth.value)};
            enemy.leg.left = {random.between(0, enemy.leg.left.raw)};
            enemy.position = enemy.leg.lead();
        }
    }
    game.events.clear();
    return game;
}

QPointF placeOf(Vec place) {
    return {place.x.toDouble(), place.y.toDouble()};
}

double squaredLength(QPointF way) {
    return QPointF::dotProduct(way, way);
}

class UsualWalker;

class UsualThing {
public:
    explicit UsualThing(QPointF start) : place(start) {}
    virtual ~UsualThing() = default;
    virtual void update(struct UsualWorld& world) = 0;

    /// Says whether it has arrived.
    bool moveToward(QPointF goal, double pace) {
        const double distance = std::sqrt(squaredLength(goal - place));
        place = distance <= pace ? goal : place + (goal - place) * (pace / distance);
        return distance <= pace;
    }

    QPointF place;
    bool isGone = false;
};

struct UsualWorld {
    explicit UsualWorld(const Game& game);
    void tick();
    void strikeAround(QPointF centre, Fixed radius, const Attack& attack);
    /// The living walker in range with the least `rankOf`.
    std::shared_ptr<UsualWalker> best(QPointF centre, Fixed range, auto&& rankOf) const;

    const FlowField& field;
    std::vector<std::shared_ptr<UsualWalker>> walkers;
    std::vector<std::unique_ptr<UsualThing>> towers;
    std::vector<std::unique_ptr<UsualThing>> shots;
};

class UsualWalker : public UsualThing {
public:
    UsualWalker(const Enemy& enemy, const EnemyKind& kind)
        : UsualThing(placeOf(enemy.position)),
          m_next(cellAt(enemy.leg.end)),
          m_pace(kind.speed.toDouble() / ticksPerSecond),
          m_health(enemy.health) {}

    void update(UsualWorld& world) override {
        if (moveToward(placeOf(centreOf(m_next)), m_slowTicks-- > 0 ? m_pace * m_slowed : m_pace)) {
            m_next = world.field.next(m_next).value_or(m_next);
            toGo = world.field.cost(m_next).value_or(0);
        }
    }

    void suffer(const Attack& attack) {
        m_health -= attack.damage;
        isGone = m_health <= Health{};
        if (attack.slow) {
            m_slowed = static_cast<double>((whole - attack.slow->percent).value) / whole.value;
            m_slowTicks = ticksIn(attack.slow->duration).value;
        }
    }

    int toGo = 0;

private:
    Cell m_next;
    double m_pace;
    Health m_health;
    double m_slowed = 1;
    std::int64_t m_slowTicks = 0;
};

std::shared_ptr<UsualWalker> UsualWorld::best(QPointF centre, Fixed range, auto&& rankOf) const {
    const double reach = range.toDouble() * range.toDouble();
    std::shared_ptr<UsualWalker> found;
    for (const auto& walker : walkers) {
        if (squaredLength(walker->place - centre) <= reach && !walker->isGone &&
            (!found || rankOf(*walker) < rankOf(*found))) {
            found = walker;
        }
    }
    return found;
}

class UsualShot : public UsualThing {
public:
    UsualShot(QPointF start, std::shared_ptr<UsualWalker> target, const Attack& attack)
        : UsualThing(start), m_target(std::move(target)), m_attack(attack) {}

    void update(UsualWorld& world) override {
        isGone = moveToward(m_target->place, m_attack.shotSpeed.toDouble() / ticksPerSecond);
        if (isGone && m_attack.splash > Fixed{}) {
            world.strikeAround(place, m_attack.splash, m_attack);
        } else if (isGone) {
            m_target->suffer(m_attack);
        }
    }

private:
    std::shared_ptr<UsualWalker> m_target;
    const Attack& m_attack;
};

class UsualTower : public UsualThing {
public:
    UsualTower(Cell cell, const Attack& attack)
        : UsualThing(placeOf(centreOf(cell))), m_attack(attack) {}

    void update(UsualWorld& world) override {
        m_reload.run(m_attack.reload, [&] { return fire(world); });
    }

private:
    bool fire(UsualWorld& world) const {
        if (!m_attack.aims()) {
            world.strikeAround(place, m_attack.range, m_attack);
            return true;
        }
        const auto target =
            world.best(place, m_attack.range, [](const UsualWalker& each) { return each.toGo; });
        if (target && m_attack.chain) {
            chainFrom(*target, world);
        } else if (target) {
            world.shots.push_back(std::make_unique<UsualShot>(place, target, m_attack));
        }
        return target != nullptr;
    }

    void chainFrom(UsualWalker& first, const UsualWorld& world) const {
        std::vector<const UsualWalker*> struck;
        for (UsualWalker* next = &first; next != nullptr;) {
            next->suffer(m_attack);
            struck.push_back(next);
            const auto nearness = [&](const UsualWalker& each) {
                return std::pair(std::ranges::count(struck, &each),
                                 squaredLength(each.place - next->place));
            };
            next = std::ssize(struck) > m_attack.chain->jumps
                       ? nullptr
                       : world.best(next->place, m_attack.chain->reach, nearness).get();
        }
    }

    const Attack& m_attack;
    Timer m_reload;
};

UsualWorld::UsualWorld(const Game& game) : field(game.terrain->field(Side::Rival)) {
    for (const Enemy& enemy : game.state.enemies) {
        walkers.push_back(std::make_shared<UsualWalker>(enemy, game.kindOf(enemy)));
    }
    for (const Tower& tower : game.state.towers) {
        towers.push_back(std::make_unique<UsualTower>(tower.cell, *game.statsOf(tower).attack));
    }
}

void UsualWorld::tick() {
    const auto updateAll = [this](auto& things) {
        for (const auto& thing : things) {
            thing->update(*this);
        }
        std::erase_if(things, [](const auto& thing) { return thing->isGone; });
    };
    updateAll(walkers);
    updateAll(shots);
    updateAll(towers);
}

void UsualWorld::strikeAround(QPointF centre, Fixed radius, const Attack& attack) {
    const double reach = radius.toDouble() * radius.toDouble();
    for (const auto& walker : walkers) {
        if (squaredLength(walker->place - centre) <= reach) {
            walker->suffer(attack);
        }
    }
}

Comparison compareTicks() {
    const Game start = hugeBattle();
    std::size_t ourDead = 0;
    std::size_t theirDead = 0;
    const double ours = millisecondsOf([&] {
        Game game = start;
        for (int count = 0; count < timedTicks; ++count) {
            game.events.clear();
            tick(game);
        }
        ourDead = start.state.enemies.size() - game.state.enemies.size();
    });
    const double usual = millisecondsOf([&] {
        UsualWorld world(start);
        for (int count = 0; count < timedTicks; ++count) {
            world.tick();
        }
        theirDead = start.state.enemies.size() - world.walkers.size();
    });
    if (ourDead == 0 || 3 * std::min(ourDead, theirDead) < 2 * std::max(ourDead, theirDead)) {
        qFatal("the two battles differ: %zu and %zu died", ourDead, theirDead);
    }
    return {ours / timedTicks, usual / timedTicks};
}

} // namespace

std::vector<Row> tickRows() {
    return {{"tick-50k", compareTicks}};
}

} // namespace ravelin::bench
