// A tower that a bot would like to have, and the orders that lead to it.
#pragma once

#include "model/game/Order.h"

namespace ravelin {

/// A tower of some kind and grade on a site, whatever stands there now.
struct Project {
    Cell site;
    TowerKindId kind;
    Grade grade = 0;
    const Tower* old = nullptr;
    Money cost{};
    /// For its cost. It only ranks projects of one sort.
    std::int64_t worth = 0;

    bool isPromotion() const { return old != nullptr && old->kind == kind; }
    bool isReplacement() const { return old != nullptr && old->kind != kind; }
};

/// Orders that only make sense together, such as to sell a tower and build a better one there.
struct Purchase {
    std::vector<Order> orders;
    Money cost;
};

/// Less any refund.
Money costOf(const Game& game, const Project& project);

Purchase purchaseOf(const Game& game, const Project& project);

} // namespace ravelin
