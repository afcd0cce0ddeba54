#include "model/game/Order.h"

#include "model/game/Abilities.h"
#include "model/game/Building.h"
#include "model/game/Economy.h"
#include "model/game/Siege.h"
#include "model/game/Sites.h"
#include "model/game/Steering.h"
#include "model/game/Waves.h"

namespace ravelin {
namespace {

using Verdict = std::optional<Refusal>;

Verdict unless(bool isAllowed, Refusal refusal) {
    return isAllowed ? std::nullopt : Verdict(refusal);
}

std::optional<Grade> gradeAfter(const TowerKind& kind, Grade grade, order::Upgrade /*unused*/) {
    return grade + 1 < kind.levelCount() ? std::optional(grade + 1) : std::nullopt;
}

std::optional<Grade> gradeAfter(const TowerKind& kind, Grade grade, order::Specialise order) {
    const bool isOffered = grade + 1 == kind.levelCount() && order.choice >= 0 &&
                           order.choice < std::ssize(kind.specialisations);
    return isOffered ? std::optional(kind.levelCount() + order.choice) : std::nullopt;
}

template <class T>
concept Promotion = std::same_as<T, order::Upgrade> || std::same_as<T, order::Specialise>;

struct Pricer {
    const Game& game;

    Money operator()(order::Build order) const { return game.rules()[order.kind].levels[0].price; }
    Money operator()(order::Use order) const { return game.rules()[order.kind].price; }

    Money operator()(order::Send order) const {
        return game.rules()[order.kind].troop.value_or(Troop{}).price * order.count;
    }

    template <class T>
    Money operator()(T order) const {
        if constexpr (Promotion<T>) {
            if (const Tower* tower = findAt(game.state.towers, order.cell)) {
                const TowerKind& kind = game.rules()[tower->kind];
                const std::optional<Grade> grade = gradeAfter(kind, tower->grade, order);
                return grade ? kind.stats(*grade).price : Money{};
            }
        }
        return {};
    }
};

struct Checker {
    const Game& game;
    Side side;

    Verdict withOwnTower(Cell cell, auto&& checkTower) const {
        const Tower* tower = findAt(game.state.towers, cell);
        return tower != nullptr && tower->side == side
                   ? checkTower(*tower, game.rules()[tower->kind])
                   : Refusal::NoTower;
    }

    Verdict operator()(order::Build order) const {
        return checkSite(game, side, order.kind, order.cell);
    }

    Verdict operator()(order::Upgrade order) const {
        return withOwnTower(order.cell, [&](const Tower& tower, const TowerKind& kind) {
            return unless(gradeAfter(kind, tower.grade, order).has_value(),
                          kind.gradesAfter(tower.grade).empty() ? Refusal::FullyUpgraded
                                                                : Refusal::MustSpecialise);
        });
    }

    Verdict operator()(order::Specialise order) const {
        return withOwnTower(order.cell, [&](const Tower& tower, const TowerKind& kind) {
            return unless(gradeAfter(kind, tower.grade, order).has_value(),
                          Refusal::CannotSpecialise);
        });
    }

    Verdict operator()(order::Sell order) const {
        return withOwnTower(order.cell, [&](const Tower& /*tower*/, const TowerKind& /*kind*/) {
            return unless(game.rules().refund.has_value(), Refusal::CannotSell);
        });
    }

    Verdict operator()(order::Target order) const {
        return withOwnTower(order.cell, [&](const Tower& tower, const TowerKind& kind) {
            const std::optional<Attack>& attack = kind.stats(tower.grade).attack;
            return unless(attack && attack->aims(), Refusal::DoesNotAim);
        });
    }

    Verdict operator()(order::CallWave /*unused*/) const {
        if (!hasNextWave(game)) {
            return Refusal::NoMoreWaves;
        }
        return unless(game.rules().pacing.countdown || !isWaveRunning(game),
                      Refusal::WaveStillRunning);
    }

    Verdict operator()(order::Endless /*unused*/) const {
        if (game.scenario->isSiege()) {
            return Refusal::NotInSiege;
        }
        return unless(game.state.wavesStarted < limits::waves, Refusal::NoMoreWaves);
    }

    Verdict operator()(order::Use order) const {
        return checkAbility(game, side, order.kind, order.cell);
    }

    Verdict operator()(order::Send order) const {
        if (!game.scenario->isSiege()) {
            return Refusal::OnlyInSiege;
        }
        if (!game.rules()[order.kind].troop) {
            return Refusal::NotATroop;
        }
        const auto room = barracksSize - std::ssize(game.state.camps[side].barracks);
        return unless(order.count > 0 && order.count <= room, Refusal::BarracksFull);
    }

    Verdict operator()(order::Rally order) const {
        if (!game.scenario->isSiege()) {
            return Refusal::OnlyInSiege;
        }
        // The other side's field leads to this side's castles.
        return unless(game.terrain->field(foeOf(side)).cost(order.cell).has_value(),
                      Refusal::Unreachable);
    }

    Verdict operator()(order::Charge /*unused*/) const {
        return unless(game.state.camps[side].rally.has_value(), Refusal::NoRally);
    }
};

struct Executor {
    Game& game;
    Side side;

    Tower& towerAt(Cell cell) const { return *findAt(game.state.towers, cell); }

    void moveRally(std::optional<Cell> cell) const {
        game.state.camps[side].rally = cell;
        regather(game, side);
    }

    void operator()(order::Build order) const { buildTower(game, side, order.kind, order.cell); }
    void operator()(order::Sell order) const { sellTower(game, towerAt(order.cell)); }
    void operator()(order::Target order) const { towerAt(order.cell).targeting = order.targeting; }
    void operator()(order::Use order) const { useAbility(game, side, order.kind, order.cell); }
    void operator()(order::Rally order) const { moveRally(order.cell); }
    void operator()(order::Charge /*unused*/) const { moveRally(std::nullopt); }

    void operator()(Promotion auto order) const {
        Tower& tower = towerAt(order.cell);
        upgradeTower(game, tower, *gradeAfter(game.rules()[tower.kind], tower.grade, order));
    }

    void operator()(order::CallWave /*unused*/) const {
        payBonus(game, side, earlyCallBonus(game));
        startWave(game);
    }

    void operator()(order::Endless /*unused*/) const {
        game.state.isEndless = true;
        game.state.outcome = Outcome::Running;
    }

    void operator()(order::Send order) const {
        std::vector<EnemyKindId>& barracks = game.state.camps[side].barracks;
        barracks.insert(barracks.end(), order.count, order.kind);
    }
};

} // namespace

Order orderFor(const Game& game, const Tower& tower, Grade grade) {
    const TowerKind& kind = game.rules()[tower.kind];
    return kind.isSpecialised(grade)
               ? Order(order::Specialise{tower.cell, grade - kind.levelCount()})
               : Order(order::Upgrade{tower.cell});
}

Money priceOf(const Game& game, const Order& order) {
    return std::visit(Pricer{game}, order);
}

std::optional<Refusal> check(const Game& game, const Order& order, Side side) {
    const Outcome outcome = game.state.outcome;
    if (outcome == Outcome::Lost ||
        (outcome == Outcome::Won && !std::holds_alternative<order::Endless>(order))) {
        return Refusal::GameOver;
    }
    if (const Verdict verdict = std::visit(Checker{game, side}, order)) {
        return verdict;
    }
    return unless(priceOf(game, order) <= game.state.camps[side].money, Refusal::TooDear);
}

std::optional<Refusal> give(Game& game, const Order& order, Side side) {
    const Verdict verdict = check(game, order, side);
    if (!verdict) {
        game.state.camps[side].money -= priceOf(game, order);
        std::visit(Executor{game, side}, order);
    }
    return verdict;
}

} // namespace ravelin
