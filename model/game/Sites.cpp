#include "model/game/Sites.h"

#include "model/game/Steering.h"
#include "model/game/Waves.h"
#include "model/map/Narrows.h"

namespace ravelin {
namespace {

/// Answers for many cells at the cost of one pass over the enemies.
class SealTest {
public:
    explicit SealTest(const Game& game) {
        for (const Side side : bothSides) {
            if (game.scenario->goalsOf(side).empty()) {
                continue;
            }
            std::vector<Cell> starts = markedBurrows(game.state);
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

} // namespace

std::optional<Refusal> checkBlock(const Game& game, Cell cell) {
    if (game.scenario->layout().onRoute[cell] != 0) {
        return Refusal::OnDrawnRoute;
    }
    if (game.terrain->map().weight(cell) == 0) {
        return std::nullopt;
    }
    if (std::ranges::contains(markedBurrows(game.state), cell)) {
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

} // namespace ravelin
