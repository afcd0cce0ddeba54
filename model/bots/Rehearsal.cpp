#include "model/bots/Rehearsal.h"

namespace ravelin {
namespace {

/// About a second of work, and half of that once it has a win.
constexpr Effort effortToWin = 50'000'000;
constexpr Effort effortToExcel = 30'000'000;
/// A siege against its equal is long, and is lost about as often as it is won.
constexpr int effortsInSiege = 5;
constexpr int mostAttempts = 40;
/// So many attempts start from scratch before it settles on mending the best.
constexpr int freshAttempts = 3;
/// How many stages before the trouble a change of habits may begin.
constexpr int farthestBack = 16;

/// The game as a stage began, and the lives that it had lost by then.
struct Milestone {
    BotGame bot;
    Lives lost;
};

struct Attempt {
    std::vector<std::shared_ptr<const Milestone>> milestones;
    Strategy strategy;
    bool isWon = false;
    /// How far a lost game got.
    std::int64_t kills = 0;
    Lives lost;
    Lives lives;

    auto merit() const { return std::tuple{isWon, isWon ? 0 : kills, -lost.value, lives}; }
};

class Rehearser {
public:
    Rehearser(std::shared_ptr<const Scenario> scenario, std::int64_t seed, Ambition ambition,
              const std::function<bool()>& isCancelled)
        : m_scenario(std::move(scenario)),
          m_seed(seed),
          m_settlesForWin(ambition == Ambition::Win || m_scenario->isSiege()),
          m_random(~seed),
          m_isCancelled(isCancelled) {}

    Rehearsal run(const Habits& first) {
        m_best = fromScratch(first);
        for (int count = 1; count < mostAttempts && !isContent(); ++count) {
            Attempt attempt =
                count < freshAttempts ? fromScratch(varied(first, m_random)) : mended();
            if (attempt.merit() > m_best.merit()) {
                m_best = std::move(attempt);
            }
        }
        return {m_best.strategy, m_ticks};
    }

private:
    bool isContent() const {
        const auto heals = [&](TowerKindId kind) {
            return m_scenario->allows(kind) && m_scenario->rules()[kind].levels.front().heal;
        };
        const bool isPerfect = m_best.isWon && m_best.lost == Lives{} &&
                               std::ranges::none_of(m_scenario->rules().towerIds(), heals);
        return m_hasStopped || isPerfect || (m_best.isWon && m_settlesForWin) ||
               m_effort > (m_best.isWon ? effortToExcel : effortToWin) *
                              (m_scenario->isSiege() ? effortsInSiege : 1);
    }

    Attempt fromScratch(const Habits& habits) {
        return playOut({}, {BotGame(m_scenario, m_seed, {habits}), {}});
    }

    /// Goes back to some time before the best attempt's trouble, and plays on in another way.
    Attempt mended() {
        const auto& milestones = m_best.milestones;
        // A lost game is in trouble at its end, and a won one where it first leaked.
        const auto trouble = std::ranges::count_if(milestones, [&](const auto& milestone) {
            return !m_best.isWon || milestone->lost == Lives{};
        });
        const auto index = trouble - m_random.between(1, farthestBack);
        if (index <= 0) {
            return fromScratch(varied(m_best.strategy.front(), m_random));
        }
        Milestone start = *milestones[index - 1];
        start.bot.adopt(varied(m_best.strategy.back(), m_random));
        Attempt attempt;
        attempt.milestones.assign(milestones.begin(), milestones.begin() + index - 1);
        attempt.milestones.push_back(std::make_shared<const Milestone>(start));
        return playOut(std::move(attempt), std::move(start));
    }

    Attempt playOut(Attempt attempt, Milestone now) {
        const Game& game = now.bot.game();
        m_effort -= now.bot.effort();
        m_ticks -= game.state.tick;
        int stage = now.bot.stage();
        while (now.bot.playOn(m_isCancelled)) {
            for (const Event& event : game.events) {
                now.lost.gain(Lives{event.type == Event::Type::Leak ? event.amount : 0});
            }
            if (m_best.isWon && now.lost > m_best.lost) {
                break;
            }
            if (std::exchange(stage, now.bot.stage()) != now.bot.stage()) {
                attempt.milestones.push_back(std::make_shared<const Milestone>(now));
            }
        }
        m_effort += now.bot.effort();
        m_ticks += game.state.tick;
        m_hasStopped = now.bot.isCancelled();
        attempt.strategy = now.bot.strategy();
        attempt.isWon = game.state.outcome == Outcome::Won;
        attempt.kills = game.player().kills;
        attempt.lost = now.lost;
        attempt.lives = game.player().lives;
        return attempt;
    }

    std::shared_ptr<const Scenario> m_scenario;
    std::int64_t m_seed;
    bool m_settlesForWin;
    Random m_random;
    const std::function<bool()>& m_isCancelled;
    Attempt m_best;
    Effort m_effort = 0;
    Ticks m_ticks;
    bool m_hasStopped = false;
};

} // namespace

Rehearsal rehearse(const std::shared_ptr<const Scenario>& scenario, std::int64_t seed,
                   const Habits& first, Ambition ambition,
                   const std::function<bool()>& isCancelled) {
    if (ambition == Ambition::None || first.skill != BotSkill::Expert) {
        return {{first}, {}};
    }
    return Rehearser(scenario, seed, ambition, isCancelled).run(first);
}

} // namespace ravelin
