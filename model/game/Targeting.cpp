#include "model/game/Targeting.h"

namespace ravelin {
namespace {

/// Lower is better.
std::int64_t rankOf(const Enemy& enemy, const Search& search) {
    switch (search.targeting) {
    case Targeting::First:
        return enemy.leg.toGo();
    case Targeting::Last:
        return -enemy.leg.toGo();
    case Targeting::Strongest:
        return -(enemy.health + enemy.shield).value;
    case Targeting::Weakest:
        return (enemy.health + enemy.shield).value;
    case Targeting::Nearest:
        break;
    }
    return (enemy.position - search.centre).squared();
}

Enemy* bestWithin(Fixed range, Game& game, const Search& search,
                  std::span<const EnemyId> passedOver) {
    Enemy* best = nullptr;
    std::int64_t bestRank = 0;
    game.crowd.forEachWithin(search.centre, range, search.quarry, [&](int index) {
        Enemy& enemy = game.state.enemies[index];
        const std::int64_t rank = rankOf(enemy, search);
        const bool isBetter =
            best == nullptr || rank < bestRank || (rank == bestRank && enemy.id < best->id);
        if (isBetter && enemy.isAlive() && !std::ranges::contains(passedOver, enemy.id)) {
            best = &enemy;
            bestRank = rank;
        }
    });
    return best;
}

} // namespace

Enemy* pickTarget(Game& game, const Search& search, std::span<const EnemyId> passedOver) {
    // In a throng the nearest is close by, and then the rest of the range need not be looked at.
    constexpr std::size_t throng = 1000;
    if (search.targeting == Targeting::Nearest && game.state.enemies.size() > throng) {
        if (Enemy* close = bestWithin(search.range / 4, game, search, passedOver)) {
            return close;
        }
    }
    return bestWithin(search.range, game, search, passedOver);
}

} // namespace ravelin
