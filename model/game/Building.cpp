#include "model/game/Building.h"

#include "model/game/Ways.h"

namespace ravelin {
namespace {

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

void findSupporters(Game& game) {
    game.supporters.clear();
    for (int index = 0; index < std::ssize(game.state.towers); ++index) {
        if (game.statsOf(game.state.towers[index]).support) {
            game.supporters.push_back(index);
        }
    }
}

} // namespace ravelin
