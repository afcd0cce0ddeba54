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
    /// How it shares its money out, in percent. Troops get the rest.
    int defenceShare;
    int incomeShare;
    /// How many seconds' income a push costs. With 0, troops go as they are bought.
    int pushSeconds;
    /// Whether it meets a threat at once, and looks for gaps in the air defence.
    bool reacts;
    bool usesAbilities;
};

constexpr std::array skills{Skill{Millis{3000}, 400, 35, 0, 0, false, false},
                            Skill{Millis{1500}, 80, 35, 20, 20, true, false},
                            Skill{Millis{500}, 25, 22, 45, 40, true, true}};

/// Towers get about this long to kill what walks past them.
constexpr int secondsUnderFire = 6;

class Turn {
public:
    Turn(Opponent& memory, Game& game)
        : m_memory(memory),
          m_game(game),
          m_skill(skills[static_cast<std::size_t>(memory.skill)]),
          m_outlook(game, memory.side),
          m_shopping(game, memory.side, memory.random, m_skill.error) {}

    void run() {
        m_memory.thinksAt = m_game.state.tick + ticksIn(m_skill.thinkingTime);
        if (m_skill.usesAbilities) {
            useAbility();
        }
        chargeWhenReady();
        constexpr int mostPurchases = 4;
        for (int bought = 0; bought < mostPurchases && shop(); ++bought) {
            m_outlook = Outlook(m_game, m_memory.side);
        }
    }

private:
    const Camp& camp() const { return m_game.state.camps[m_memory.side]; }
    Money incomeIn(int seconds) const { return incomeEachSecond(m_game, m_memory.side) * seconds; }
    Money pushCost() const { return incomeIn(m_skill.pushSeconds); }
    /// The dearest thing worth saving up for.
    Money budget() const { return camp().money + incomeIn(12); }

    bool buy(const Order& order, Money& account) {
        const Money price = priceOf(m_game, order);
        if (give(m_game, order, m_memory.side)) {
            return false;
        }
        account.gain(price);
        return true;
    }

    std::optional<Layers> unmetThreat() const {
        if (m_outlook.flyingThreat > m_outlook.airFire[m_memory.side] * secondsUnderFire) {
            return Layers::Air;
        }
        if (m_outlook.walkingThreat > m_outlook.groundFire[m_memory.side] * secondsUnderFire) {
            return Layers::Ground;
        }
        return std::nullopt;
    }

    bool isShortOf(Money spent, int share) const {
        const Money total =
            m_memory.spentOnDefence + m_memory.spentOnIncome + m_memory.spentOnTroops;
        return share > 0 && spent <= scaled(total, Percent{share});
    }

    /// Buys one thing. False when it has to save up, or wants nothing.
    bool shop() {
        std::optional<Order> tower;
        if (const std::optional<Layers> threat = m_skill.reacts ? unmetThreat() : std::nullopt) {
            tower = m_shopping.defence(*threat, camp().money + incomeIn(5));
        } else if (isShortOf(m_memory.spentOnDefence, m_skill.defenceShare)) {
            tower = m_shopping.defence(Layers::Ground, budget());
        }
        if (tower) {
            return buy(*tower, m_memory.spentOnDefence);
        }
        // Late in a siege, nothing has time to pay for itself.
        if (isShortOf(m_memory.spentOnIncome, m_skill.incomeShare) &&
            troopStrength(m_game) == whole) {
            if (const std::optional<Order> investment = m_shopping.investment()) {
                return buy(*investment, m_memory.spentOnIncome);
            }
        }
        return recruit();
    }

    bool recruit() {
        if (m_skill.pushSeconds > 0 && !camp().rally) {
            beginPush();
        }
        std::optional<Order> troop = m_shopping.troop(m_memory.pushFlies, budget());
        if (!troop) {
            troop = m_shopping.troop(!m_memory.pushFlies, budget());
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
        m_memory.pushFlies =
            m_skill.reacts && 3 * m_outlook.airFire[foe] < m_outlook.groundFire[foe];
        const std::vector<Cell> way =
            m_game.terrain->field(side).trace(m_game.scenario->startsOf(side).front());
        if (!way.empty()) {
            give(m_game, order::Rally{way[way.size() / 4]}, side);
        }
    }

    void chargeWhenReady() {
        const bool isGathered = m_memory.spentOnPush >= pushCost() && camp().barracks.size() < 8;
        if (isGathered || m_memory.spentOnPush >= pushCost() * 2) {
            give(m_game, order::Charge{}, m_memory.side);
        }
    }

    /// Aims at the intruder nearest the castle, when the towers alone will not do.
    void useAbility() {
        const Side side = m_memory.side;
        if (m_outlook.intruders <= m_outlook.groundFire[side] * secondsUnderFire) {
            return;
        }
        const Enemy& leader =
            *std::ranges::min_element(m_game.state.enemies, {}, [&](const Enemy& troop) {
                return std::pair{troop.side == side, troop.leg.toGo()};
            });
        const Cell cell = cellAt(leader.position);
        const bool flies = m_game.kindOf(leader).flies;
        for (const AbilityKindId id : m_game.rules().abilityIds()) {
            const AbilityKind& ability = m_game.rules()[id];
            const bool harms = ability.airstrike || (ability.terrain->tile == Tile::Lava && !flies);
            if (harms && ability.price.value * 4 < m_outlook.intruders &&
                buy(order::Use{id, cell}, m_memory.spentOnDefence)) {
                return;
            }
        }
    }

    Opponent& m_memory;
    Game& m_game;
    const Skill& m_skill;
    Outlook m_outlook;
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

void play(Opponent& opponent, Game& game) {
    if (isWaveRunning(game) && game.state.outcome == Outcome::Running &&
        game.state.tick >= opponent.thinksAt) {
        Turn(opponent, game).run();
    }
}

} // namespace ravelin
