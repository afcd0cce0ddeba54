#include "model/bots/Shopping.h"

namespace ravelin {
namespace {

/// Only this much of the foe's way, nearest the castle, is defended.
constexpr std::ptrdiff_t defendedCells = 24;
/// More troops than this take too long to leave the castle.
constexpr std::int64_t largestPush = 60;
/// The damage each second that a push expects from the foe's troops.
constexpr std::int64_t fireOfTroops = 500;
/// How many times over a favourite troop is overrated.
constexpr std::int64_t favouritism = 4;

/// What one troop is worth in a push of its own kind that costs `budget`.
std::int64_t worthInPush(const Game& game, Side foe, const EnemyKind& kind, Money budget) {
    const Troop& troop = *kind.troop;
    const std::int64_t affordable =
        std::max<std::int64_t>(budget.value / (troop.price.value + 1), 1);
    const std::int64_t count = std::min(affordable, largestPush);
    const std::int64_t fire = fireOf(game, foe, kind.flies ? Layers::Air : Layers::Ground,
                                     {kind.health.value * count, kind.health.value});
    const std::int64_t damageInFiveSeconds =
        troop.damage.value * 5 * oneSecond.value / troop.reload.value;
    const std::int64_t fight =
        std::min(bulkOf(kind, game.rules()) + damageInFiveSeconds, limits::amount);
    // Money that so many would leave unspent counts against the kind.
    return fight * 10'000 * count / affordable / (fire + fireOfTroops);
}

} // namespace

Force troopsOf(const Game& game, Side side, Layers layer) {
    Force force{0, 0};
    for (const Enemy& troop : game.state.enemies) {
        if (troop.side == side && game.kindOf(troop).flies == (layer == Layers::Air)) {
            force.health = std::min(force.health + troop.health.value, limits::total);
            force.toughest = std::max(force.toughest, troop.health.value);
        }
    }
    return force;
}

std::int64_t fireOf(const Game& game, Side side, Layers layer, Force force) {
    std::int64_t fire = 0;
    for (const Tower& tower : game.state.towers) {
        if (const TowerStats& stats = game.statsOf(tower);
            tower.side == side && canHit(stats, layer)) {
            fire += firepowerOf(stats, force);
        }
    }
    return fire;
}

Shopping::Shopping(const Game& game, Side side, Random& random, int error,
                   std::optional<EnemyKindId> favourite)
    : m_game(game), m_side(side), m_random(random), m_error(error), m_favourite(favourite) {}

std::optional<Order> Shopping::defence(Layers layer, Force force, Money budget) {
    const std::vector<Cell> way = foesWay(layer);
    const auto worthOf = [&](const TowerStats& stats, Cell site) -> std::int64_t {
        if (!canHit(stats, layer)) {
            return 0;
        }
        const auto isCovered = [&](Cell cell) {
            return isWithin(centreOf(cell), centreOf(site), stats.attack->range);
        };
        // Troops stand still at the walls, so fire on the castle's doorstep counts most.
        const int doorstep = way.size() > 1 && isCovered(way[way.size() - 2]) ? 4 : 0;
        return firepowerOf(stats, force) * (std::ranges::count_if(way, isCovered) + doorstep);
    };
    offerTowers(sitesBeside(way, 2), worthOf, budget);
    return takeBest();
}

std::optional<Order> Shopping::investment() {
    const std::vector<Cell> way = foesWay(Layers::Ground);
    std::vector<Cell> sites = sitesBeside(way, 5);
    // The sites far from the way are those that no gun wants.
    std::ranges::stable_sort(sites, std::greater(), [&](Cell site) {
        return (centreOf(nearestTo(centreOf(site), way)) - centreOf(site)).squared();
    });
    sites.resize(std::min<std::size_t>(sites.size(), 4));
    offerTowers(
        sites, [](const TowerStats& stats, Cell /*site*/) { return earningsOf(stats); },
        Money{limits::total});
    return takeBest();
}

std::optional<Order> Shopping::troop(bool flying, Money budget) {
    const RuleSet& rules = m_game.rules();
    for (const EnemyKindId id : rules.enemyIds()) {
        if (const EnemyKind& kind = rules[id]; kind.troop && kind.flies == flying) {
            const std::int64_t worth = worthInPush(m_game, foeOf(m_side), kind, budget);
            offer(order::Send{id, 1}, id == m_favourite ? worth * favouritism : worth, budget);
        }
    }
    return takeBest();
}

void Shopping::offer(const Order& order, std::int64_t gain, Money budget) {
    const Money price = priceOf(m_game, order);
    if (gain > 0 && price <= budget) {
        const std::int64_t judged =
            std::min(gain, limits::total) * (100 + m_random.between(0, m_error));
        m_offers.push_back({order, judged * 100 / (price.value + 1)});
    }
}

void Shopping::offerTowers(const std::vector<Cell>& sites, const Worth& worthOf, Money budget) {
    const RuleSet& rules = m_game.rules();
    for (const TowerKindId kind : rules.towerIds()) {
        for (const Cell site : m_game.scenario->allows(kind) ? sites : std::vector<Cell>{}) {
            offer(order::Build{kind, site}, worthOf(rules[kind].levels.front(), site), budget);
        }
    }
    for (const Tower& tower : m_game.state.towers) {
        if (tower.side != m_side) {
            continue;
        }
        const std::int64_t present = worthOf(m_game.statsOf(tower), tower.cell);
        for (const Grade grade : rules[tower.kind].gradesAfter(tower.grade)) {
            offer(orderFor(m_game, tower, grade),
                  worthOf(rules[tower.kind].stats(grade), tower.cell) - present, budget);
        }
    }
}

std::optional<Order> Shopping::takeBest() {
    std::vector<Offer> offers = std::exchange(m_offers, {});
    std::ranges::stable_sort(offers, std::greater(), &Offer::worth);
    const auto best = std::ranges::find_if(offers, [&](const Offer& each) {
        return check(m_game, each.order, m_side).value_or(Refusal::TooDear) == Refusal::TooDear;
    });
    return best != offers.end() ? std::optional(best->order) : std::nullopt;
}

std::vector<Cell> Shopping::foesWay(Layers layer) const {
    const Scenario& scenario = *m_game.scenario;
    const Cell start = scenario.startsOf(foeOf(m_side)).front();
    std::vector<Cell> way;
    if (layer == Layers::Air) {
        const Cell castle = nearestTo(centreOf(start), scenario.startsOf(m_side));
        routeThrough({start, castle}).forEachCell([&](Cell cell) { way.push_back(cell); });
    } else {
        way = m_game.terrain->field(foeOf(m_side)).trace(start);
    }
    way.erase(way.begin(), way.end() - std::min(std::ssize(way), defendedCells));
    return way;
}

std::vector<Cell> Shopping::sitesBeside(const std::vector<Cell>& way, int distance) const {
    std::vector<Cell> sites;
    for (const Cell step : way) {
        CellRect{step.x, step.y, 1, 1}.grown(distance).forEach([&](Cell cell) {
            if (isBuildable(m_game.terrain->tiles().valueOr(cell, Tile::Ground))) {
                sites.push_back(cell);
            }
        });
    }
    std::ranges::sort(sites, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
    sites.erase(std::ranges::unique(sites).begin(), sites.end());
    std::erase_if(sites, [&](Cell cell) {
        return !m_game.scenario->isOnHalfOf(m_side, cell) ||
               findAt(m_game.state.towers, cell) != nullptr;
    });
    return sites;
}

} // namespace ravelin
