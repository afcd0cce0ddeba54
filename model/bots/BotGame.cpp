#include "model/bots/BotGame.h"

#include "model/bots/Maze.h"
#include "model/bots/Tactics.h"
#include "model/game/Waves.h"

namespace ravelin {
namespace {

constexpr int mostStages = 64;
/// Some twenty seconds of work.
constexpr Effort mostEffortInGame = 1'000'000'000;
constexpr Effort effortBetweenQuestions = 20'000;
constexpr Effort effortOfTick = 8;
constexpr Effort effortOfPlan = 8000;
/// For each cell of the map, when the routes are worked out again.
constexpr Effort effortOfRerouting = 3;

Difficulty siegeSkillOf(BotSkill skill) {
    constexpr std::array levels{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};
    return levels[std::to_underlying(skill)];
}

} // namespace

BotGame::BotGame(std::shared_ptr<const Scenario> scenario, std::int64_t seed, Strategy strategy)
    : m_game(newGame(std::move(scenario), seed)), m_strategy(std::move(strategy)) {
    if (m_game.scenario->isSiege()) {
        m_commanders = {newOpponent(Side::Player, siegeSkillOf(habits().skill), habits().taste),
                        newOpponent(Side::Rival, m_game.scenario->difficulty(), seed)};
    }
}

int BotGame::stage() const {
    const int wavesInStage = m_game.scenario->waveCount() / mostStages + 1;
    return m_commanders ? 0 : m_game.state.wavesStarted / wavesInStage;
}

void BotGame::adopt(const Habits& habits) {
    const Habits last = m_strategy.back();
    m_strategy.resize(stage(), last);
    m_strategy.push_back(habits);
}

void BotGame::step() {
    m_game.events.clear();
    m_orders.clear();
    const std::shared_ptr<const Terrain> terrain = m_game.terrain;
    if (m_commanders || !shop()) {
        fight();
    }
    if (m_game.terrain != terrain) {
        m_effort += effortOfRerouting * terrain->map().size();
    }
}

bool BotGame::playOn(const std::function<bool()>& isCancelled) {
    if (m_effort >= m_asksAt) {
        m_asksAt = m_effort + effortBetweenQuestions;
        m_isCancelled = m_isCancelled || (isCancelled && isCancelled());
    }
    if (m_isCancelled || m_game.state.outcome != Outcome::Running || m_effort > mostEffortInGame) {
        return false;
    }
    step();
    return true;
}

const Habits& BotGame::habits() const {
    return m_strategy[std::min<std::size_t>(stage(), m_strategy.size() - 1)];
}

bool BotGame::carryOut(const Order& order) {
    const bool isAccepted = !give(m_game, order);
    if (isAccepted) {
        m_orders.push_back({m_game.state.tick, order});
    }
    return isAccepted;
}

bool BotGame::shop() {
    if (!m_maze) {
        m_maze = planMaze(m_game, habits());
        std::ranges::reverse(*m_maze);
    }
    if (!m_maze->empty()) {
        carryOut(m_maze->back());
        m_maze->pop_back();
        return true;
    }
    const bool isAwaited = isAwaitingStart(m_game);
    if (!isAwaited && m_game.state.tick.value % ticksIn(habits().thinkingTime).value != 0) {
        return false;
    }
    if (const std::pair moment{m_game.state.wavesStarted, isAwaited}; m_wishedAt != moment) {
        m_wish = planPurchase(m_game, habits());
        m_wishedAt = moment;
        m_effort += effortOfPlan;
    }
    if (!m_wish || m_wish->cost > spendable(m_game, habits())) {
        return false;
    }
    const bool isBought =
        std::ranges::all_of(m_wish->orders, [&](const Order& order) { return carryOut(order); });
    // After a refusal it waits for its next turn to think, by when the way may be clear.
    m_wishedAt.reset();
    return isBought;
}

void BotGame::fight() {
    const State& state = m_game.state;
    if (isAwaitingStart(m_game)) {
        carryOut(order::CallWave{});
    }
    if (m_commanders) {
        play(m_commanders->player, m_game, &m_orders, habits().favouriteTroop);
        play(m_commanders->rival, m_game);
    } else if (state.tick.value % ticksPerSecond == 0 && habits().skill != BotSkill::Novice) {
        for (const Order& order : planTargeting(m_game)) {
            carryOut(order);
        }
        if (const std::optional<Order> rescue = planRescue(m_game, habits().alarmDistance)) {
            carryOut(*rescue);
        }
    }
    tick(m_game);
    m_effort += effortOfTick + std::ssize(state.enemies) + std::ssize(state.towers);
}

} // namespace ravelin
