#include "model/bots/Tactics.h"

namespace ravelin {
namespace {

/// An ability is worth its price once this share of the starting lives is at stake.
constexpr Percent alarmingLoss{4};
/// Round a town the guns stand at the goal, and have yet to fire on those who are further off.
constexpr int alarmAroundTown = 1;
/// Enemies this near to one another are caught by one ability.
constexpr Fixed huddle = Fixed::of(2);

/// The lives that it threatens, by how much of it is left.
std::int64_t hundredthsAtStake(const Game& game, const Enemy& enemy) {
    return game.kindOf(enemy).lives.value *
           (enemy.health.value * 100 / std::max<std::int64_t>(enemy.fullHealth.value, 1));
}

/// Where it will be in a moment.
Cell cellAhead(const Game& game, const Enemy& enemy) {
    const Cell cell = cellAt(enemy.leg.lead() + enemy.leg.heading);
    return game.terrain->map().weight(cell) > 0 ? cell : cellAt(enemy.position);
}

/// Higher is better, and 0 is useless.
int meritOf(const Game& game, const AbilityKind& ability, const Enemy& enemy) {
    if (ability.airstrike) {
        const Percent growth = game.scenario->growthAt(game.state.wavesStarted);
        return scaled(ability.airstrike->damage, growth) * 2 >= enemy.health ? 3 : 0;
    }
    if (game.kindOf(enemy).flies || ability.terrain->tile == Tile::Rock) {
        return 0;
    }
    return ability.terrain->tile == Tile::Lava ? 2 : 1;
}

} // namespace

std::vector<Order> planTargeting(const Game& game) {
    constexpr Millis slowReload{2500};
    std::vector<Order> orders;
    for (const Tower& tower : game.state.towers) {
        const std::optional<Attack>& attack = game.statsOf(tower).attack;
        if (attack && attack->aims() && !attack->pool && attack->reload >= slowReload &&
            tower.targeting != Targeting::Strongest) {
            orders.emplace_back(order::Target{tower.cell, Targeting::Strongest});
        }
    }
    return orders;
}

std::optional<Order> planRescue(const Game& game, int distance) {
    const int alarm = game.scenario->level().town ? std::min(distance, alarmAroundTown) : distance;
    const Enemy* worst = nullptr;
    for (const Enemy& enemy : game.state.enemies) {
        if (enemy.leg.toGo() < Fixed::of(alarm).raw &&
            (worst == nullptr ||
             hundredthsAtStake(game, enemy) > hundredthsAtStake(game, *worst))) {
            worst = &enemy;
        }
    }
    if (worst == nullptr) {
        return std::nullopt;
    }
    std::int64_t atStake = 0;
    for (const Enemy& enemy : game.state.enemies) {
        if (isWithin(enemy.position, worst->position, huddle)) {
            atStake += hundredthsAtStake(game, enemy);
        }
    }
    if (atStake < game.scenario->startingLives().value * alarmingLoss.value) {
        return std::nullopt;
    }
    std::optional<Order> best;
    int bestMerit = 0;
    for (const AbilityKindId id : game.rules().abilityIds()) {
        const Order use = order::Use{id, cellAhead(game, *worst)};
        const int merit = meritOf(game, game.rules()[id], *worst);
        if (merit > bestMerit && !check(game, use)) {
            best = use;
            bestMerit = merit;
        }
    }
    return best;
}

} // namespace ravelin
