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

} // namespace

Enemy* pickTarget(Game& game, const Search& search, std::span<const EnemyId> passedOver) {
    Enemy* best = nullptr;
    std::int64_t bestRank = 0;
    game.crowd.forEachWithin(search.centre, search.range, search.quarry, [&](int index) {
        Enemy& enemy = game.state.enemies[index];
        const std::int64_t rank = rankOf(enemy, search);
        const bool isBetter =
            best == nullptr || rank < bestRank || (rank == bestRank && enemy.id < best->id);
        if (isBetter && enemy.isAlive() && std::ranges::count(passedOver, enemy.id) == 0) {
            best = &enemy;
            bestRank = rank;
        }
    });
    return best;
}

} // namespace ravelin
