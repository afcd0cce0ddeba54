#include "model/game/Building.h"

#include "model/game/Steering.h"
#include "model/game/Waves.h"
#include "model/map/Narrows.h"
#include "model/map/Neighbours.h"

namespace ravelin {
namespace {

std::vector<Cell> burrowsOf(const Game& game) {
    std::vector<Cell> cells = openBurrows(game.state);
    // Also after the last wave, because endless play may follow.
    cells.append_range(game.state.nextBurrows);
    return cells;
}

/// Answers for many cells at the cost of one pass over the enemies.
class SealTest {
public:
    explicit SealTest(const Game& game) {
        for (const Side side : bothSides) {
            if (game.scenario->goalsOf(side).empty()) {
                continue;
            }
            std::vector<Cell> starts = burrowsOf(game);
            starts.append_range(game.scenario->startsOf(side));
            std::vector<Cell> walkers;
            for (const Enemy& enemy : game.state.enemies) {
                if (enemy.side == side && needsOpenWay(game, enemy)) {
                    walkers.push_back(cellAt(enemy.leg.lead()));
                }
            }
            const Chokepoints& points = game.terrain->chokepoints(side);
            m_sides.push_back({&points, points.needsOf(starts), points.needsOf(walkers)});
            m_starts.append_range(starts);
        }
    }

    std::optional<Refusal> check(Cell cell) const {
        for (const OneSide& side : m_sides) {
            if (side.points->seals(cell, side.starts)) {
                return Refusal::SealsRoute;
            }
            if (side.points->cutsOff(cell, side.walkers)) {
                return Refusal::TrapsWalker;
            }
        }
        return std::nullopt;
    }

    /// In reading order. No other cell is refused.
    std::vector<Cell> suspects() const {
        std::vector<Cell> cells = m_starts;
        for (const OneSide& side : m_sides) {
            cells.append_range(side.points->cells());
        }
        std::ranges::stable_sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        return cells;
    }

private:
    struct OneSide {
        const Chokepoints* points;
        Chokepoints::Needs starts;
        Chokepoints::Needs walkers;
    };

    std::vector<OneSide> m_sides;
    std::vector<Cell> m_starts;
};

std::vector<Route> routesOver(const Game& game, const FlowField& field) {
    // A map may have millions of starts, each with a way of thousands of cells.
    constexpr std::size_t mostPoints = 1'000'000;
    std::vector<Route> routes;
    std::size_t points = 0;
    const auto addFrom = [&](const Start& start) {
        if (points < mostPoints) {
            routes.push_back(Layout::routeFrom(start, game.scenario->level(), field));
            points += routes.back().points.size();
        }
    };
    std::ranges::for_each(game.scenario->layout().starts, addFrom);
    for (const Cell burrow : hasNextWave(game) ? burrowsOf(game) : openBurrows(game.state)) {
        addFrom({centreOf(burrow), std::nullopt});
    }
    return routes;
}

bool blocksWalkers(const Game& game, Cell cell) {
    return walkWeight(game.scenario->layout().tiles[cell]) > 0;
}

Money spentSinceWaveRan(const Game& game, const Tower& tower) {
    return tower.paidAt == game.state.waveTicks ? tower.spentLately : Money{};
}

void addToCost(const Game& game, Tower& tower) {
    const Money price = game.statsOf(tower).price;
    tower.spentLately = spentSinceWaveRan(game, tower) + price;
    tower.paidAt = game.state.waveTicks;
    tower.spent += price;
}

void reportWork(Game& game, Event::Type type, const Tower& tower, Money amount) {
    game.report({.type = type,
                 .side = tower.side,
                 .kind = tower.kind,
                 .grade = tower.grade,
                 .at = centreOf(tower.cell),
                 .amount = amount.value});
}

void removeTower(Game& game, TowerId id) {
    std::erase_if(game.state.towers, [&](const Tower& tower) { return tower.id == id; });
}

} // namespace

std::optional<Refusal> checkBlock(const Game& game, Cell cell) {
    if (game.scenario->layout().onRoute[cell] != 0) {
        return Refusal::OnDrawnRoute;
    }
    if (game.terrain->map().weight(cell) == 0) {
        return std::nullopt;
    }
    if (std::ranges::contains(burrowsOf(game), cell)) {
        return Refusal::OnBurrow;
    }
    const auto standsThere = [&](const Enemy& enemy) {
        return (cellAt(enemy.position) == cell || cellAt(enemy.leg.lead()) == cell) &&
               !game.kindOf(enemy).flies;
    };
    if (std::ranges::any_of(game.state.enemies, standsThere)) {
        return Refusal::OnWalker;
    }
    // The full test passes over the whole map, and plain field that can be walked round needs none.
    if (game.scenario->layout().tiles[cell] == Tile::Field &&
        !isNarrow(game.terrain->map(), cell)) {
        return std::nullopt;
    }
    return SealTest(game).check(cell);
}

std::optional<Refusal> checkSite(const Game& game, Side side, TowerKindId kind, Cell cell) {
    const Scenario& scenario = *game.scenario;
    if (!scenario.allows(kind)) {
        return Refusal::TowerNotAllowed;
    }
    if (!scenario.level().tiles.contains(cell)) {
        return Refusal::OffMap;
    }
    if (!isBuildable(game.terrain->tiles()[cell])) {
        return Refusal::NotBuildable;
    }
    if (!scenario.isOnHalfOf(side, cell)) {
        return Refusal::OtherHalf;
    }
    if (const Tower* old = findAt(game.state.towers, cell)) {
        const bool canCover =
            game.rules()[old->kind].isFoundation && !game.rules()[kind].isFoundation;
        return canCover ? std::nullopt : std::optional(Refusal::Occupied);
    }
    return checkBlock(game, cell);
}

std::vector<Cell> sealingCells(const Game& game, CellRect area) {
    const SealTest test(game);
    std::vector<Cell> cells = test.suspects();
    std::erase_if(cells, [&](Cell cell) {
        return !area.contains(cell) || game.terrain->tiles()[cell] != Tile::Field ||
               !test.check(cell);
    });
    return cells;
}

std::vector<Route> currentRoutes(const Game& game, std::optional<Cell> blocked) {
    const FlowField& field = game.terrain->field(Side::Rival);
    std::vector<Route> routes = routesOver(game, field);
    // A block only raises costs, so a route that it does not touch stays the best.
    const auto isTouched = [&](const Route& route) {
        return std::ranges::any_of(
            route.points, [&](Vec point) { return blockAround(*blocked).contains(cellAt(point)); });
    };
    if (!blocked || field.map().weight(*blocked) == 0 || std::ranges::none_of(routes, isTouched)) {
        return routes;
    }
    WalkMap map = field.map();
    map.setWeight(*blocked, 0);
    return routesOver(game, FlowField(field, std::move(map), game.scenario->goalsOf(Side::Rival)));
}

Money refundFor(const Game& game, const Tower& tower) {
    const Money unused = spentSinceWaveRan(game, tower);
    const Percent share = game.rules().refund.value_or(Percent{});
    // Rounded down, so that a used tower never comes back in full.
    return unused + Money{(tower.spent - unused).value * share.value / whole.value};
}

void buildTower(Game& game, Side side, TowerKindId kind, Cell cell) {
    Tower tower;
    tower.id = {++game.state.lastTower.value};
    tower.kind = kind;
    tower.side = side;
    tower.cell = cell;
    tower.incomeTimer = Timer(oneSecond);
    const Tower* foundation = findAt(game.state.towers, cell);
    const bool changesRoutes = foundation == nullptr && blocksWalkers(game, cell);
    if (foundation != nullptr) {
        tower.spent = foundation->spent;
        tower.spentLately = foundation->spentLately;
        tower.paidAt = foundation->paidAt;
        removeTower(game, foundation->id);
    }
    addToCost(game, tower);
    game.state.towers.push_back(tower);
    reportWork(game, Event::Type::Build, tower, game.statsOf(tower).price);
    findSupporters(game);
    if (changesRoutes) {
        updateTerrain(game);
    }
}

void upgradeTower(Game& game, Tower& tower, Grade grade) {
    tower.grade = grade;
    addToCost(game, tower);
    reportWork(game, Event::Type::Upgrade, tower, game.statsOf(tower).price);
    findSupporters(game);
}

void sellTower(Game& game, const Tower& tower) {
    const Cell cell = tower.cell;
    const Money refund = refundFor(game, tower);
    game.state.camps[tower.side].money.gain(refund);
    reportWork(game, Event::Type::Sell, tower, refund);
    removeTower(game, tower.id);
    findSupporters(game);
    if (blocksWalkers(game, cell)) {
        updateTerrain(game);
    }
}

std::shared_ptr<const Terrain> currentTerrain(const Game& game) {
    const Scenario& scenario = *game.scenario;
    std::vector<Cell> blocked;
    for (const Tower& tower : game.state.towers) {
        if (blocksWalkers(game, tower.cell)) {
            blocked.push_back(tower.cell);
        }
    }
    if (blocked.empty() && game.state.patches.empty()) {
        return scenario.bareTerrain();
    }
    const Terrain& bare = *scenario.bareTerrain();
    std::shared_ptr<const TileGrid> tiles = bare.sharedTiles();
    WalkMap map = bare.map();
    if (!game.state.patches.empty()) {
        TileGrid patched = *tiles;
        for (const Patch& patch : game.state.patches) {
            patched[patch.cell] = patch.tile;
            map.setWeight(patch.cell, walkWeight(patch.tile));
        }
        tiles = std::make_shared<const TileGrid>(std::move(patched));
    }
    for (const Cell cell : blocked) {
        map.setWeight(cell, 0);
    }
    if (game.terrain && game.terrain->sharedTiles() == tiles && game.terrain->map() == map) {
        return game.terrain;
    }
    return std::make_shared<const Terrain>(game.terrain ? *game.terrain : bare, std::move(tiles),
                                           std::move(map));
}

void updateTerrain(Game& game) {
    game.terrain = currentTerrain(game);
    reroute(game);
}

void findSupporters(Game& game) {
    game.supporters.clear();
    for (int index = 0; index < std::ssize(game.state.towers); ++index) {
        if (game.statsOf(game.state.towers[index]).support) {
            game.supporters.push_back(index);
        }
    }
}

} // namespace ravelin
