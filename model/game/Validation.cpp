#include "model/game/Validation.h"

#include "model/game/Capacity.h"
#include "model/game/Siege.h"

#include <set>

namespace ravelin {
namespace {

/// `part` is a field's name in the file, and so is not translated.
void require(bool holds, const char* part) {
    if (!holds) {
        throw FileError(Message::tr("the game's %1 does not fit its level and rules")
                            .arg(inQuotes(QString::fromLatin1(part))));
    }
}

void requireRisingIds(const auto& things, auto last, const char* part) {
    decltype(last) previous;
    for (const auto& thing : things) {
        require(previous < thing.id && thing.id <= last, part);
        previous = thing.id;
    }
}

bool isShort(Vec vector, int tiles) {
    return isWithin(vector, {}, Fixed::of(tiles));
}

const Attack& attackOf(const Attacker& attacker, const RuleSet& rules) {
    const TowerKind& kind = rules[attacker.kind];
    require(attacker.grade < kind.gradeCount() && kind.stats(attacker.grade).attack, "attacker");
    return *kind.stats(attacker.grade).attack;
}

void validateTowers(const State& state, const Scenario& scenario) {
    requireRisingIds(state.towers, state.lastTower, "towers");
    std::set<std::pair<int, int>> taken;
    for (const Tower& tower : state.towers) {
        require(tower.grade < scenario.rules()[tower.kind].gradeCount() &&
                    isBuildable(scenario.layout().tiles.valueOr(tower.cell, Tile::Ground)) &&
                    taken.emplace(tower.cell.x, tower.cell.y).second &&
                    tower.spentLately <= tower.spent && tower.firedAt <= state.tick,
                "towers");
    }
    for (const Shot& shot : state.shots) {
        attackOf(shot.attacker, scenario.rules());
    }
    for (const Pool& pool : state.pools) {
        require(attackOf(pool.attacker, scenario.rules()).pool.has_value(), "pools");
    }
}

void validateEnemies(const State& state, const Scenario& scenario) {
    requireRisingIds(state.enemies, state.lastEnemy, "enemies");
    require(state.enemies.size() <= capacity::enemies, "enemies");
    for (const Enemy& enemy : state.enemies) {
        require(enemy.isAlive() && enemy.health <= enemy.fullHealth &&
                    enemy.slow.percent <= strongestSlow && isShort(enemy.leg.heading, 2) &&
                    isShort(enemy.facing, 2) && enemy.facing.length() > Fixed::of(1, 4) &&
                    enemy.leg.heading.length() > Fixed::of(1, 4) &&
                    isShort(enemy.leg.lead(), 2 * limits::coordinate),
                "enemies");
        require(scenario.isSiege() || (enemy.side == Side::Rival && !enemy.isFighting &&
                                       enemy.course != Course::Arrived),
                "enemies");
        if (enemy.course == Course::Route) {
            require(enemy.route < std::ssize(scenario.level().routes), "route");
        } else if (enemy.course == Course::Gather) {
            const Camp& camp = state.camps[enemy.side];
            require(camp.rally && (scenario.rules()[enemy.kind].flies ||
                                   enemy.route < std::ssize(camp.waysToRally)),
                    "route");
        }
    }
}

void validateWaves(const State& state, const Scenario& scenario) {
    const auto canSpawnFrom = [&](const std::vector<Cell>& burrows) {
        return std::ssize(burrows) <= scenario.rules().ground.burrows &&
               std::ranges::all_of(
                   burrows, [&](Cell cell) { return scenario.level().tiles.contains(cell); }) &&
               (!burrows.empty() || !scenario.layout().starts.empty());
    };
    require(canSpawnFrom(state.nextBurrows), "nextBurrows");
    require(!scenario.isSiege() || (state.runs.empty() && !state.nextWaveAt), "runs");
    require(state.isEndless ? !scenario.isSiege() : state.wavesStarted <= scenario.waveCount(),
            "wavesStarted");
    int previous = 0;
    for (const WaveRun& run : state.runs) {
        require(previous < run.number && run.number <= state.wavesStarted &&
                    canSpawnFrom(run.burrows),
                "runs");
        previous = run.number;
    }
}

void validateCampsAndAbilities(const State& state, const Scenario& scenario) {
    const RuleSet& rules = scenario.rules();
    for (const Side side : bothSides) {
        const Camp& camp = state.camps[side];
        require(camp.abilitiesReadyAt.size() == rules.abilities.size(), "abilitiesReadyAt");
        require(!camp.rally || scenario.level().tiles.contains(*camp.rally), "rally");
        const auto isTroop = [&](EnemyKindId kind) { return rules[kind].troop.has_value(); };
        require(camp.barracks.size() <= barracksSize && std::ranges::all_of(camp.barracks, isTroop),
                "barracks");
    }
    for (const Plane& plane : state.planes) {
        require(rules[plane.kind].airstrike.has_value(), "planes");
    }
    for (const Bomb& bomb : state.bombs) {
        require(rules[bomb.kind].airstrike.has_value(), "bombs");
    }
    for (const Patch& patch : state.patches) {
        require(scenario.level().tiles.contains(patch.cell) &&
                    TerrainChange{patch.tile, {}, {}}.flaw().isEmpty(),
                "patches");
    }
}

} // namespace

void validate(const State& state, const Scenario& scenario) {
    scenario.requirePlayable();
    require(state.waveTicks <= state.tick, "waveTicks");
    validateTowers(state, scenario);
    validateEnemies(state, scenario);
    validateWaves(state, scenario);
    validateCampsAndAbilities(state, scenario);
}

} // namespace ravelin
