#include "views/play/Lessons.h"

#include "model/game/Waves.h"
#include "model/level/Coverage.h"
#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/play/Offers.h"
#include "views/theme/Widgets.h"

namespace ravelin {
namespace {

std::function<QIcon()> iconNamed(const char* name) {
    return [name] { return icon(name); };
}

/// The pad from which the first tower reaches the most road.
std::optional<Cell> bestPad(const Scenario& scenario) {
    const TileGrid& tiles = scenario.level().tiles;
    Grid<std::uint8_t> isRoad(tiles.width(), tiles.height());
    std::vector<Cell> pads;
    tiles.bounds().forEach([&](Cell cell) {
        isRoad[cell] = walkWeight(tiles[cell]) > 0 ? 1 : 0;
        if (tiles[cell] == Tile::Buildable) {
            pads.push_back(cell);
        }
    });
    const Coverage coverage(isRoad, scenario.rules().towers.front().levels.front().range());
    const auto best =
        std::ranges::max_element(pads, {}, [&](Cell pad) { return coverage.at(pad); });
    return best != pads.end() ? std::optional(*best) : std::nullopt;
}

bool canAffordUpgrade(const Game& game) {
    return std::ranges::any_of(game.state.towers, [&](const Tower& tower) {
        return !check(game, order::Upgrade{tower.cell});
    });
}

bool canSpecialise(const Game& game) {
    return std::ranges::any_of(game.state.towers, [&](const Tower& tower) {
        return check(game, order::Upgrade{tower.cell}) == Refusal::MustSpecialise;
    });
}

} // namespace

Lessons::Lessons(const Game& game, const GameLoop& loop, const KeyMap& keys)
    : m_game(game), m_loop(loop), m_keys(keys) {}

std::function<bool()> Lessons::fromWave(int wave) const {
    return [&state = m_game.state, wave] { return state.wavesStarted >= wave; };
}

int Lessons::firstWaveWith(const std::function<bool(const EnemyKind&)>& matches) const {
    const RuleSet& rules = m_game.rules();
    const std::vector<Wave>& waves = m_game.scenario->level().wavesUnder(rules);
    const auto first = std::ranges::find_if(waves, [&](const Wave& wave) {
        return std::ranges::any_of(wave.events, [&](const WaveEvent& event) {
            return event.count > 0 && matches(rules[*rules.findEnemy(event.enemy)]);
        });
    });
    return static_cast<int>(first - waves.begin()) + 1;
}

int Lessons::arrivalOf(TowerKindId kind) const {
    constexpr int wavesBetween = 2;
    if (hitsOnly(m_game.rules()[kind], Layers::Air)) {
        return firstWaveWith(&EnemyKind::flies) - 1;
    }
    return std::max(kind.index * wavesBetween - 1, 0);
}

QString Lessons::idOf(const TowerKind& kind) {
    return QStringLiteral("tower:") + kind.id;
}

void Lessons::addOpening(std::vector<Lesson>& lessons) const {
    const State& state = m_game.state;
    const std::size_t enoughTowers = 3;
    const auto hasBuilt = [&state](std::size_t towers) {
        return [&state, towers] { return state.towers.size() >= towers || state.wavesStarted > 0; };
    };
    lessons.push_back({"build", iconNamed("hint"), tr("Hint"), tr("Build a tower"),
                       tr("Machines will march from the gate to your castle. Click the "
                          "ringed pad and choose a tower. The arrow keys and %1 work too.")
                           .arg(m_keys.text(Command::Confirm)),
                       fromWave(0), hasBuilt(1), bestPad(*m_game.scenario)});
    lessons.push_back({"buildMore", iconNamed("coin"), tr("Hint"), tr("Build two more"),
                       tr("Pads inside a bend reach the most road. Every kill earns money for "
                          "more towers."),
                       fromWave(0), hasBuilt(enoughTowers)});
    lessons.push_back({"start", iconNamed("wave"), tr("Hint"), tr("Start the first wave"),
                       tr("Press %1, or the yellow button. Each enemy that reaches the castle "
                          "takes lives.")
                           .arg(m_keys.text(Command::CallWave)),
                       fromWave(0), fromWave(1)});
}

void Lessons::addLevel(std::vector<Lesson>& lessons) const {
    const Level& level = m_game.scenario->level();
    if (!level.description.isEmpty() && m_game.state.wavesStarted == 0) {
        lessons.push_back({{},
                           iconNamed("campaign"),
                           summaryOf(level),
                           titleOf(level),
                           Catalogue::blurbOf(level),
                           fromWave(0),
                           [&game = m_game] {
                               return game.state.wavesStarted > 0 ||
                                      std::ranges::contains(game.state.towers, Side::Player,
                                                            &Tower::side);
                           }});
    }
    if (level.mode == Mode::Siege) {
        lessons.push_back({"siege", iconNamed("mode-siege"), tr("Hint"), tr("Take their castle"),
                           tr("Build towers on your half, and send troops from the panel. The "
                              "first castle to fall loses."),
                           fromWave(0), fromWave(1)});
        lessons.push_back({"rally", iconNamed("rally"), tr("Hint"), tr("Attack in force"),
                           tr("Troops sent one by one die one by one. Gather them at a rally "
                              "point (%1), then charge (%2).")
                               .arg(m_keys.text(Command::Rally), m_keys.text(Command::Charge)),
                           fromWave(1)});
    } else if (level.town) {
        lessons.push_back({"town", iconNamed("mode-town"), tr("Hint"), tr("Guard the town"),
                           tr("Enemies surface from the marked cells, in new places each wave, "
                              "and make for the nearest house. Wall it in with barricades, and "
                              "guard the gap that you leave."),
                           fromWave(0)});
    } else if (hasOpenField(*m_game.scenario)) {
        lessons.push_back({"maze", iconNamed("mode-maze"), tr("Hint"), tr("Bend their way"),
                           tr("On open field you can build anywhere, and walkers must go round. "
                              "The longer the arrows wind past your towers, the better."),
                           fromWave(0)});
    }
}

void Lessons::addEnemies(std::vector<Lesson>& lessons) const {
    for (const EnemyKind& kind : m_game.rules().enemies) {
        const int wave = firstWaveWith([&](const EnemyKind& each) { return each.id == kind.id; });
        if (kind.description.isEmpty() || wave > m_game.scenario->waveCount()) {
            continue;
        }
        lessons.push_back({"enemy:" + kind.id, [&kind] { return iconOf(kind); },
                           tr("New enemy in wave %1").arg(wave), titleOf(kind),
                           translated(kind.description), fromWave(wave - 1), fromWave(wave + 1)});
    }
}

void Lessons::addTowers(std::vector<Lesson>& lessons, Course course) const {
    const std::vector<TowerKindId> kinds = towersOnOffer(*m_game.scenario);
    for (const TowerKindId id : kinds) {
        const TowerKind& kind = m_game.rules()[id];
        // The first needs no introduction, and others wait for a level that is about them.
        const bool isSpecial = kind.isFoundation || hitsOnly(kind, Layers::Air);
        if (id == kinds.front() || (course == Course::Usual && !isSpecial)) {
            continue;
        }
        constexpr int wavesItIsNews = 4;
        const int arrival = course == Course::Tutorial ? arrivalOf(id) : 0;
        const QString drag = tr("Take it from the panel, and drag to lay a wall.");
        lessons.push_back({idOf(kind), [&kind] { return iconOf(kind); }, tr("New tower"),
                           titleOf(kind),
                           translated(kind.description) + (kind.isFoundation ? u' ' + drag : ""),
                           fromWave(arrival),
                           [&state = m_game.state, id, arrival] {
                               return state.wavesStarted > arrival + wavesItIsNews ||
                                      std::ranges::any_of(state.towers, [&](const Tower& tower) {
                                          return tower.kind == id && tower.side == Side::Player;
                                      });
                           }});
    }
}

void Lessons::addControls(std::vector<Lesson>& lessons) const {
    const Game& game = m_game;
    const auto isUpgraded = [](const Tower& tower) { return tower.grade > 0; };
    lessons.push_back({"speed", iconNamed("faster"), tr("Hint"), tr("Set the pace"),
                       tr("%1 is faster, %2 is slower, and %3 pauses. You can build while paused.")
                           .arg(m_keys.text(Command::Faster), m_keys.text(Command::Slower),
                                m_keys.text(Command::Pause)),
                       fromWave(2), [&loop = m_loop] { return loop.speed() > 1; }});
    lessons.push_back(
        {"upgrade", iconNamed("upgrade"), tr("Hint"), tr("Upgrade a tower"),
         tr("Click a tower to upgrade it, to sell it, or to choose what it fires on."),
         [&game] { return game.state.wavesStarted >= 2 && canAffordUpgrade(game); },
         [=, &game] { return std::ranges::any_of(game.state.towers, isUpgraded); }});
    lessons.push_back(
        {"callEarly", iconNamed("coin"), tr("Hint"), tr("Call waves early"),
         tr("When your towers have nothing to do, %1 brings the next wave at once, "
            "and pays a bonus.")
             .arg(m_keys.text(Command::CallWave)),
         [&game] { return game.state.wavesStarted >= 4 && game.state.enemies.empty(); }});
    lessons.push_back({"rewind", iconNamed("rewind"), tr("Hint"), tr("One got through"),
                       tr("Drag the timeline under the map back to any moment, and try again from "
                          "there. %1 takes back your last order.")
                           .arg(m_keys.text(Command::TakeBack)),
                       [&game] { return game.player().leaks > 0; }});
    lessons.push_back({"specialise", iconNamed("star"), tr("Hint"), tr("Specialise"),
                       tr("At its last level, a tower can become one of two far stronger kinds. "
                          "Click it to compare them."),
                       [&game] { return canSpecialise(game); }});
    lessons.push_back({"abilities", iconNamed("airstrike"), tr("Hint"), tr("Help in a crisis"),
                       tr("Abilities are bought when needed. Take one from the panel, and click "
                          "the road."),
                       fromWave(14)});
}

std::vector<Lesson> Lessons::all(Course course) const {
    std::vector<Lesson> lessons;
    if (course == Course::Tutorial) {
        addOpening(lessons);
    } else {
        addLevel(lessons);
    }
    if (!m_game.scenario->isSiege()) {
        addEnemies(lessons);
    }
    if (course == Course::Tutorial) {
        addControls(lessons);
    }
    addTowers(lessons, course);
    return lessons;
}

} // namespace ravelin
