#include "tests/fuzz/Exercise.h"

#include "model/game/Ways.h"
#include "model/storage/SaveFile.h"
#include "views/play/PlayScreen.h"

namespace ravelin::fuzz {
namespace {

constexpr Ticks playedTicks{40};
constexpr QSize pictureSize(240, 160);

bool isQuickToPlay(const Scenario& scenario) {
    const auto isSmall = [](const Wave::Group& group) { return group.count < 2000; };
    return scenario.level().tiles.values().size() <= mostCells &&
           std::ranges::all_of(
               scenario.level().wavesUnder(scenario.rules()),
               [&](const Wave& wave) { return std::ranges::all_of(wave.groups(), isSmall); });
}

bool isCrowded(const State& state) {
    return state.enemies.size() + state.shots.size() + state.pools.size() > mostThings;
}

Order anyOrder(const Game& game, Random& random) {
    const CellRect map = game.scenario->level().tiles.bounds();
    const Cell cell{random.between(0, map.width - 1), random.between(0, map.height - 1)};
    const RuleSet& rules = game.rules();
    std::vector<Order> orders{order::CallWave{}, order::Endless{}, order::Rally{cell},
                              order::Charge{}};
    if (!rules.towers.empty()) {
        orders.insert(orders.end(), 4, order::Build{random.pick(rules.towerIds()), cell});
    }
    if (!rules.abilities.empty()) {
        orders.emplace_back(order::Use{random.pick(rules.abilityIds()), cell});
    }
    if (!rules.enemies.empty()) {
        orders.emplace_back(order::Send{random.pick(rules.enemyIds()), 2});
    }
    if (!game.state.towers.empty()) {
        const Cell built = random.pick(game.state.towers).cell;
        orders.insert(orders.end(),
                      {order::Upgrade{built}, order::Upgrade{built},
                       order::Specialise{built, random.between(0, 1)}, order::Sell{built}});
    }
    return random.pick(orders);
}

/// `Playable` is a Timeline or a GameModel.
template <class Playable>
void playOn(Playable& game, Attempt& attempt, const std::function<void()>& tick) {
    for (Ticks played; played < playedTicks && !isCrowded(game.state()); played += Ticks{1}) {
        game.give(anyOrder(game.game(), attempt.random));
        tick();
    }
}

void playShown(GameModel& model, BoardScene& scene, Attempt& attempt,
               const std::function<void()>& draw) {
    constexpr int ticksEachFrame = 16;
    int ticks = 0;
    playOn(model, attempt, [&] {
        if (ticks++ % ticksEachFrame == 0) {
            scene.animate(1.0 / ticksPerSecond);
            draw();
        }
        model.run([wantsOne = true]() mutable { return std::exchange(wantsOne, false); });
    });
}

void show(const Timeline& timeline, Attempt& attempt) {
    if (attempt.showing == Showing::Board) {
        GameModel model(timeline);
        BoardScene scene(model);
        playShown(model, scene, attempt, [&] { scene.picture(pictureSize); });
    } else if (attempt.showing == Showing::Screen) {
        PlayScreen screen(timeline, PlayScreen::Opening::AtOnce);
        playShown(screen.model(), screen.scene(), attempt, [&] { screen.grab(); });
    }
}

void play(Timeline& timeline, Attempt& attempt) {
    show(timeline, attempt);
    playOn(timeline, attempt, [&] { timeline.tick(); });
    currentRoutes(timeline.game());
}

} // namespace

void expect(bool holds, const QString& promise) {
    if (!holds) {
        qFatal("broken promise: %s", qPrintable(promise));
    }
}

void expectNoRefusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        expect(false, "what we write can be read, but: " + error.text());
    }
}

void exerciseSave(Timeline timeline, Attempt& attempt) {
    if (!isQuickToPlay(*timeline.game().scenario)) {
        return;
    }
    expectNoRefusal([&] {
        const Ticks snapshot = attempt.random.pick(timeline.history().snapshots).state.tick;
        timeline.seek(snapshot);
        for (int ticks = 0; ticks < 10 && !isCrowded(timeline.state()); ++ticks) {
            timeline.replayTick();
        }
        timeline.history().beforeTheFall();
        if (attempt.random.between(0, 3) > 0) {
            timeline.seek(timeline.end());
        }
        timeline.cutHere();
        play(timeline, attempt);
    });
}

void exerciseLevel(const Level& level, const RuleSet& rules, Attempt& attempt,
                   const Script& script) {
    if (level.tiles.values().size() > mostCells) {
        return;
    }
    const auto scenario = std::make_shared<const Scenario>(level, rules, Difficulty::Hard);
    if (!scenario->isPlayable() || !isQuickToPlay(*scenario)) {
        if (attempt.showing != Showing::None) {
            pictureOf(level, pictureSize);
        }
        return;
    }
    expectNoRefusal([&] {
        Timeline timeline(Match(scenario, 1));
        playScript(timeline, script, script.empty() ? Ticks{1} : playedTicks);
        play(timeline, attempt);
        // Saving takes longer than all the rest.
        if (attempt.random.between(0, 3) == 0) {
            expect(checksumOf(timelineFrom(treeOf(timeline)).state()) ==
                       checksumOf(timeline.state()),
                   "a save holds the whole game");
        }
    });
}

} // namespace ravelin::fuzz
