#include "model/game/Abilities.h"

#include "model/game/Capacity.h"
#include "model/game/Damage.h"
#include "model/game/Siege.h"
#include "model/game/Sites.h"
#include "model/game/Ways.h"

namespace ravelin {
namespace {

/// How far outside the map a plane appears and vanishes.
constexpr int runway = 2;

bool canChange(const Game& game, Cell cell) {
    const Layout& layout = game.scenario->layout();
    const std::optional<Town>& town = game.scenario->level().town;
    const Tile tile = layout.tiles.valueOr(cell, Tile::Ground);
    return walkWeight(tile) > 0 && tile != Tile::Start && tile != Tile::End &&
           !(town && town->area.contains(cell)) && game.terrain->map().weight(cell) > 0;
}

Ticks drawDropInterval(Game& game, const Airstrike& strike) {
    const Spread<Millis>& interval = strike.dropInterval;
    return ticksIn(Millis{game.state.random.between(interval.least.value, interval.most.value)});
}

void sendPlane(Game& game, Side side, AbilityKindId kind, Cell cell) {
    bool& fliesDown = game.state.camps[side].nextPlaneFliesDown;
    const Cell from = fliesDown ? Cell{cell.x, -runway} : Cell{-runway, cell.y};
    game.state.planes.push_back({kind, side, centreOf(from), fliesDown,
                                 drawDropInterval(game, *game.rules()[kind].airstrike)});
    fliesDown = !fliesDown;
}

void changeTerrain(Game& game, const TerrainChange& change, Cell centre) {
    State& state = game.state;
    for (const Cell cell : cellsChangedBy(game, change, centre)) {
        std::erase_if(state.patches, [&](const Patch& patch) { return patch.cell == cell; });
        state.patches.push_back(
            {cell, change.tile, state.tick, state.tick + ticksIn(change.duration)});
    }
    updateTerrain(game);
}

void burst(Game& game, const Bomb& bomb) {
    const Airstrike& strike = *game.rules()[bomb.kind].airstrike;
    const Percent growth = game.scenario->isSiege()
                               ? troopStrength(game)
                               : game.scenario->growthAt(game.state.wavesStarted);
    const Harm blow{scaled(strike.damage, growth)};
    game.report(
        {.type = Event::Type::Burst, .side = bomb.side, .kind = bomb.kind, .at = bomb.position});
    game.crowd.forEachWithin(bomb.position, strike.radius, {foeOf(bomb.side), Layers::Both},
                             [&](int index) { harm(game, game.state.enemies[index], blow); });
}

} // namespace

std::optional<Refusal> checkAbility(const Game& game, Side side, AbilityKindId kind, Cell cell) {
    if (!game.scenario->level().tiles.contains(cell)) {
        return Refusal::OffMap;
    }
    if (const std::optional<TerrainChange>& change = game.rules()[kind].terrain) {
        if (!canChange(game, cell)) {
            return Refusal::NotOpenGround;
        }
        if (const auto refusal =
                change->tile == Tile::Rock ? checkBlock(game, cell) : std::nullopt) {
            return refusal;
        }
    }
    if (game.state.tick < game.state.camps[side].abilitiesReadyAt[kind.index]) {
        return Refusal::NotReady;
    }
    return std::nullopt;
}

void useAbility(Game& game, Side side, AbilityKindId kind, Cell cell) {
    const AbilityKind& ability = game.rules()[kind];
    game.state.camps[side].abilitiesReadyAt[kind.index] =
        game.state.tick + ticksIn(ability.cooldown);
    game.report({.type = Event::Type::Use, .side = side, .kind = kind, .at = centreOf(cell)});
    if (ability.terrain) {
        changeTerrain(game, *ability.terrain, cell);
    } else {
        sendPlane(game, side, kind, cell);
    }
}

std::vector<Cell> cellsChangedBy(const Game& game, const TerrainChange& change, Cell centre) {
    std::vector<Cell> cells;
    CellRect{centre.x, centre.y, 1, 1}.grown(change.radius.floor()).forEach([&](Cell cell) {
        if (isWithin(centreOf(cell), centreOf(centre), change.radius) && canChange(game, cell)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

Vec strideOf(const Game& game, const Plane& plane) {
    const Fixed pace = game.rules()[plane.kind].airstrike->speed / ticksPerSecond;
    return plane.fliesDown ? Vec{{}, pace} : Vec{pace, {}};
}

void expirePatches(Game& game) {
    const auto hasExpired = [&](const Patch& patch) { return patch.until <= game.state.tick; };
    if (std::erase_if(game.state.patches, hasExpired) > 0) {
        updateTerrain(game);
    }
}

void runAirstrikes(Game& game) {
    State& state = game.state;
    const CellRect map = game.scenario->level().tiles.bounds();
    for (Plane& plane : state.planes) {
        const Airstrike& strike = *game.rules()[plane.kind].airstrike;
        plane.position = plane.position + strideOf(game, plane);
        if (!map.contains(cellAt(plane.position))) {
            continue;
        }
        plane.untilDrop = std::max(plane.untilDrop - Ticks{1}, Ticks{});
        if (plane.untilDrop == Ticks{} && state.bombs.size() < capacity::bombs) {
            state.bombs.push_back(
                {plane.kind, plane.side, plane.position, state.tick + ticksIn(strike.fuse)});
            plane.untilDrop = drawDropInterval(game, strike);
            game.report({.type = Event::Type::Drop,
                         .side = plane.side,
                         .kind = plane.kind,
                         .at = plane.position});
        }
    }
    std::erase_if(state.planes, [&](const Plane& plane) {
        return !map.grown(runway).contains(cellAt(plane.position));
    });

    const auto isDue = [&](const Bomb& bomb) { return bomb.burstsAt <= state.tick; };
    for (const Bomb& bomb : state.bombs) {
        if (isDue(bomb)) {
            burst(game, bomb);
        }
    }
    std::erase_if(state.bombs, isDue);
}

} // namespace ravelin
