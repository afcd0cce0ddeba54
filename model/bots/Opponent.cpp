#include "model/bots/Opponent.h"

#include "model/bots/Shopping.h"
#include "model/game/Economy.h"
#include "model/game/Siege.h"
#include "model/game/Waves.h"

namespace ravelin {
namespace {

struct Skill {
    Millis thinkingTime;
    /// How far it misjudges an offer, in percent.
    int error;
    /// The most of its money that goes on each, in percent, unless it is meeting a threat.
    int defenceShare;
    int incomeShare;
    int troopShare;
    /// How long it waits before it sends troops.
    Millis peace;
    /// How many seconds' income a push costs. With 0, troops go as they are bought.
    int pushSeconds;
    /// Whether it meets a threat at once, and looks for gaps in the air defence.
    bool reacts;
    /// Whether it uses abilities, and sends troops to the layer where it is outmatched.
    bool isCunning;
};

constexpr std::array skills{Skill{Millis{3000}, 400, 5, 0, 20, Millis{135'000}, 0, false, false},
                            Skill{Millis{1500}, 120, 15, 0, 42, Millis{60'000}, 20, true, false},
                            Skill{Millis{500}, 40, 16, 50, 100, Millis{0}, 50, true, true}};

/// Towers get about this long to kill what walks past them.
constexpr int secondsUnderFire = 6;

class Turn {
public:
    Turn(Opponent& memory, Game& game, std::vector<GivenOrder>* log,
         std::optional<EnemyKindId> favourite)
        : m_memory(memory),
          m_game(game),
          m_log(log),
          m_skill(skills[std::to_underlying(memory.skill)]),
          m_shopping(game, memory.side, memory.random, m_skill.error, favourite) {}

    void run() {
        m_memory.thinksAt = m_game.state.tick + ticksIn(m_skill.thinkingTime);
        if (m_skill.isCunning) {
            useAbility();
        }
        chargeWhenReady();
        constexpr int mostPurchases = 4;
        for (int bought = 0; bought < mostPurchases; ++bought) {
            if (!shop()) {
                break;
            }
        }
    }

private:
    const Camp& camp() const { return m_game.state.camps[m_memory.side]; }
    Money incomeIn(int seconds) const { return incomeEachSecond(m_game, m_memory.side) * seconds; }
    Money pushCost() const { return incomeIn(m_skill.pushSeconds); }
    bool isOvertime() const { return troopStrength(m_game) > whole; }
    /// The dearest thing worth saving up for.
    Money budget() const { return camp().money + incomeIn(12); }

    bool carryOut(const Order& order) {
        const bool isAccepted = !give(m_game, order, m_memory.side);
        if (isAccepted && m_log != nullptr) {
            m_log->push_back({m_game.state.tick, order});
        }
        return isAccepted;
    }

    bool buy(const Order& order, Money& account) {
        const Money price = priceOf(m_game, order);
        if (!carryOut(order)) {
            return false;
        }
        account.gain(price);
        return true;
    }

    Force threatOn(Layers layer) const { return troopsOf(m_game, foeOf(m_memory.side), layer); }

    /// The layer where the foe's troops most exceed what its towers and troops can deal with.
    std::optional<Layers> unmetThreat() const {
        const auto excessOn = [&](Layers layer) {
            const Force threat = threatOn(layer);
            return threat.health - troopsOf(m_game, m_memory.side, layer).health -
                   fireOf(m_game, m_memory.side, layer, threat) * secondsUnderFire;
        };
        const Layers worse = std::ranges::max({Layers::Air, Layers::Ground}, {}, excessOn);
        return excessOn(worse) > 0 ? std::optional(worse) : std::nullopt;
    }

    /// Whether `spent` is less than that share of all the money it has had.
    bool isShortOf(Money spent, int share) const {
        const Money total = camp().money + m_memory.spentOnDefence + m_memory.spentOnIncome +
                            m_memory.spentOnTroops;
        return spent < scaled(total, Percent{share});
    }

    /// Buys one thing. False when it has to save up, or wants nothing.
    bool shop() {
        // In overtime, troops outgrow any tower.
        if (isOvertime()) {
            return recruit();
        }
        std::optional<Order> tower;
        if (const std::optional<Layers> threat = m_skill.reacts ? unmetThreat() : std::nullopt) {
            tower = m_shopping.defence(*threat, threatOn(*threat), camp().money + incomeIn(5));
        } else if (isShortOf(m_memory.spentOnDefence, m_skill.defenceShare)) {
            tower = m_shopping.defence(Layers::Ground, Force{}, budget());
        }
        if (tower) {
            return buy(*tower, m_memory.spentOnDefence);
        }
        if (const std::optional<Order> investment = dueInvestment()) {
            return buy(*investment, m_memory.spentOnIncome);
        }
        return recruit();
    }

    std::optional<Order> dueInvestment() {
        // Late in a siege, nothing has time to pay for itself.
        if (m_game.state.waveTicks * 3 >= ticksIn(m_game.rules().siege.escalateAfter) * 2) {
            return std::nullopt;
        }
        const std::optional<Order> best = m_shopping.investment();
        // Saving up begins once a quarter of the price is due, so that troops come first.
        const Money deposit = best ? scaled(priceOf(m_game, *best), Percent{25}) : Money{};
        return isShortOf(m_memory.spentOnIncome + deposit, m_skill.incomeShare) ? best
                                                                                : std::nullopt;
    }

    bool recruit() {
        if (m_game.state.waveTicks < ticksIn(m_skill.peace) ||
            !isShortOf(m_memory.spentOnTroops, m_skill.troopShare)) {
            return false;
        }
        if (m_skill.pushSeconds > 0 && !camp().rally) {
            beginPush();
        }
        const Money pushBudget = std::max(pushCost(), isOvertime() ? budget() : incomeIn(12));
        const std::optional<Layers> threat = m_skill.isCunning ? unmetThreat() : std::nullopt;
        const bool flies = threat ? threat == Layers::Air : m_memory.pushFlies;
        std::optional<Order> troop = m_shopping.troop(flies, pushBudget);
        if (!troop) {
            troop = m_shopping.troop(!flies, pushBudget);
        }
        if (!troop || !buy(*troop, m_memory.spentOnTroops)) {
            return false;
        }
        m_memory.spentOnPush.gain(priceOf(m_game, *troop));
        return true;
    }

    void beginPush() {
        const Side side = m_memory.side;
        const Side foe = foeOf(side);
        m_memory.spentOnPush = {};
        const bool isSkyOpen =
            3 * fireOf(m_game, foe, Layers::Air, {}) < fireOf(m_game, foe, Layers::Ground, {});
        // Two armies on one layer can hold each other for ever, so in overtime it tries both.
        m_memory.pushFlies =
            isOvertime() ? m_memory.random.between(0, 1) == 1 : m_skill.reacts && isSkyOpen;
        const std::vector<Cell> way =
            m_game.terrain->field(side).trace(m_game.scenario->startsOf(side).front());
        if (!way.empty()) {
            carryOut(order::Rally{way[way.size() / 4]});
        }
    }

    void chargeWhenReady() {
        const bool isGathered = m_memory.spentOnPush >= pushCost() && camp().barracks.size() < 8;
        if (isGathered || m_memory.spentOnPush >= pushCost() * 2) {
            carryOut(order::Charge{});
        }
    }

    /// Aims at the intruder nearest the castle, when the towers alone will not do.
    void useAbility() {
        const Side side = m_memory.side;
        if (!unmetThreat()) {
            return;
        }
        const Enemy& leader =
            *std::ranges::min_element(m_game.state.enemies, {}, [&](const Enemy& troop) {
                return std::pair{troop.side == side, troop.leg.toGo()};
            });
        const Cell cell = cellAt(leader.position);
        const bool flies = m_game.kindOf(leader).flies;
        if (!m_game.scenario->isOnHalfOf(side, cell)) {
            return;
        }
        const Force threat = threatOn(flies ? Layers::Air : Layers::Ground);
        for (const AbilityKindId id : m_game.rules().abilityIds()) {
            const AbilityKind& ability = m_game.rules()[id];
            const bool harms = ability.airstrike
                                   ? ability.airstrike->damage.value * 2 >= threat.toughest
                                   : ability.terrain->tile == Tile::Lava && !flies;
            if (harms && ability.price.value * 4 < threat.health &&
                buy(order::Use{id, cell}, m_memory.spentOnDefence)) {
                return;
            }
        }
    }

    Opponent& m_memory;
    Game& m_game;
    std::vector<GivenOrder>* m_log;
    const Skill& m_skill;
    Shopping m_shopping;
};

} // namespace

Opponent newOpponent(Side side, Difficulty skill, std::int64_t seed) {
    Opponent opponent;
    opponent.side = side;
    opponent.skill = skill;
    // A stream apart from the game's and from the other side's.
    opponent.random = Random(static_cast<std::int64_t>(scramble(seed) + static_cast<int>(side)));
    return opponent;
}

void play(Opponent& opponent, Game& game, std::vector<GivenOrder>* log,
          std::optional<EnemyKindId> favourite) {
    if (isWaveRunning(game) && game.state.outcome == Outcome::Running &&
        game.state.tick >= opponent.thinksAt) {
        Turn(opponent, game, log, favourite).run();
    }
}

} // namespace ravelin
