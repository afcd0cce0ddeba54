// Chooses what a side of a siege should buy next.
#pragma once

#include "model/bots/Appraisal.h"
#include "model/game/Order.h"

namespace ravelin {

/// The troops that `side` has under way on one layer.
Force troopsOf(const Game& game, Side side, Layers layer);

/// What the towers of `side` would deal each second to `force`.
std::int64_t fireOf(const Game& game, Side side, Layers layer, Force force);

class Shopping {
public:
    /// Each offer's worth is misjudged by up to `error` percent, drawn from `random`.
    Shopping(const Game& game, Side side, Random& random, int error,
             std::optional<EnemyKindId> favourite);

    /// The tower or upgrade with the most fire on `force` for its price, up to `budget`.
    std::optional<Order> defence(Layers layer, Force force, Money budget);
    /// The tower or upgrade that pays for itself soonest.
    std::optional<Order> investment();
    /// The troop that would do best against the foe's towers, in a push that costs `budget`.
    std::optional<Order> troop(bool flying, Money budget);

private:
    struct Offer {
        Order order;
        std::int64_t worth;
    };
    using Worth = std::function<std::int64_t(const TowerStats&, Cell)>;

    void offer(const Order& order, std::int64_t gain, Money budget);
    void offerTowers(const std::vector<Cell>& sites, const Worth& worthOf, Money budget);
    std::optional<Order> takeBest();
    std::vector<Cell> foesWay(Layers layer) const;
    std::vector<Cell> sitesBeside(const std::vector<Cell>& way, int distance) const;

    const Game& m_game;
    Side m_side;
    Random& m_random;
    int m_error;
    std::optional<EnemyKindId> m_favourite;
    std::vector<Offer> m_offers;
};

} // namespace ravelin
