// Chooses what a side of a siege should buy next.
#pragma once

#include "model/game/Order.h"

namespace ravelin {

/// What both sides have on the board, as either can see it.
struct Outlook {
    Outlook(const Game& game, Side side);

    /// Health of the foe's troops under way.
    std::int64_t walkingThreat = 0;
    std::int64_t flyingThreat = 0;
    /// Health of the foe's troops on this side's half.
    std::int64_t intruders = 0;
    PerSide<std::int64_t> groundFire;
    PerSide<std::int64_t> airFire;
};

class Shopping {
public:
    /// Each offer's worth is misjudged by up to `error` percent, drawn from `random`.
    Shopping(const Game& game, Side side, Random& random, int error);

    /// The tower or upgrade with the most fire on the foe's way for its price, up to `budget`.
    std::optional<Order> defence(Layers layer, Money budget);
    /// The tower or upgrade that pays for itself soonest.
    std::optional<Order> investment();
    /// The troop with the most fight for its price, up to `budget`.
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
    std::vector<Offer> m_offers;
};

} // namespace ravelin
