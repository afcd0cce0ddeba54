// Building and selling, and what towers, terrain and abilities do to the routes.
#include "model/game/Building.h"

#include "model/game/Sites.h"
#include "model/game/Steering.h"
#include "model/game/Waves.h"
#include "model/game/Ways.h"
#include "tests/runner/Suite.h"

#include <rapidcheck.h>

namespace ravelin {

class BuildingTest : public QObject {
    Q_OBJECT

    using Type = Event::Type;

    static Match rich(const Level& level) {
        return matchOf(level, rulesWith(R"("money": 1000000, "lives": 100000,
            "abilities": [{"id": "rock", "cooldownMs": 0}, {"id": "water", "cooldownMs": 0}])"));
    }

    static Order block(const Match& match, Cell cell) {
        return order::Build{*match.game().rules().findTower(u"barricade"), cell};
    }

    static Order use(const Match& match, QStringView ability, Cell cell) {
        return order::Use{*match.game().rules().findAbility(ability), cell};
    }

    static void run(Match& match, int ticks) { play(match, {}, match.state().tick.value + ticks); }

    static Level townLevel() {
        Level level = levelOf(QStringList(11, ",,,,,,,,,,,").join('/'),
                              "1,spawn,9,basic,100\n2,spawn,9,basic,100");
        level.town = Town{{4, 4, 3, 2}, 2};
        return level;
    }

private slots:
    void refusalsGiveTheirReason() {
        Match match = matchOf(
            levelOf("S#E/X.X"),
            rulesWith(R"("money": 100, "towers": [{"id": "rapid", "levels": [{"price": 100}]}])"));
        const TowerKindId rapid = *match.game().rules().findTower(u"rapid");
        QCOMPARE(match.give(order::Build{rapid, {1, 0}}), Refusal::NotBuildable);
        QCOMPARE(match.give(order::Build{rapid, {-1, 0}}), Refusal::OffMap);
        QCOMPARE(match.give(order::Sell{{0, 1}}), Refusal::NoTower);
        QCOMPARE(match.give(order::Build{rapid, {0, 1}}), std::nullopt);
        const QString before = checksumOf(match.state());
        QCOMPARE(match.give(order::Build{rapid, {0, 1}}), Refusal::Occupied);
        QCOMPARE(match.give(order::Build{rapid, {2, 1}}), Refusal::TooDear);
        QCOMPARE(match.give(order::Specialise{{0, 1}, 0}), Refusal::CannotSpecialise);
        QCOMPARE(match.give(order::Rally{{1, 0}}), Refusal::OnlyInSiege);
        QCOMPARE(checksumOf(match.state()), before);
    }

    void refundIsFullOnlyBeforeAWaveTick() {
        Match match = matchOf(levelOf("S#####E/XXXXXXX"), rulesWith(R"("refund": 70,
            "towers": [{"id": "rapid", "levels": [{"price": 100}, {"price": 200}]}])"));
        match.give(order::Build{{0}, {0, 1}});
        match.tick();
        QCOMPARE(refundFor(match.game(), match.state().towers[0]), Money{100});
        run(match, 1);
        match.give(order::Upgrade{{0, 1}});
        QCOMPARE(refundFor(match.game(), match.state().towers[0]), Money{70 + 200});
        run(match, 1);
        QCOMPARE(refundFor(match.game(), match.state().towers[0]), Money{210});
    }

    void tradingNeverMakesMoney() {
        QVERIFY(rc::check([](const std::vector<std::uint16_t>& moves) {
            Match match = rich(levelOf("S#E/XX,", "1,delay,900000"));
            const Money start = match.game().player().money;
            Money income;
            for (const int move : moves) {
                const Cell cell{move % 3, 1};
                const std::array<Order, 4> orders{
                    order::Build{{static_cast<std::uint16_t>(move / 15 % 10)}, cell},
                    order::Upgrade{cell}, order::Specialise{cell, move % 2}, order::Sell{cell}};
                const std::size_t choice = move / 3 % 5;
                const Money before = match.game().player().money;
                const Tower* tower = findAt(match.state().towers, cell);
                if (choice == orders.size()) {
                    run(match, 1);
                    income += match.game().player().money - before;
                    continue;
                }
                const Money shown = choice == 3 && tower != nullptr
                                        ? refundFor(match.game(), *tower)
                                        : Money{} - priceOf(match.game(), orders[choice]);
                const bool isDone = !match.give(orders[choice]);
                RC_ASSERT((match.game().player().money - before).value ==
                          (isDone ? shown.value : 0));
                RC_ASSERT(match.game().player().money.value <= (start + income).value);
            }
        }));
    }

    void lastGapCannotBeClosedEvenDiagonally() {
        Match match = rich(levelOf(",,,,,/S,,,E/,,,,,"));
        QVERIFY(!match.give(block(match, {1, 0})));
        QVERIFY(!match.give(block(match, {2, 1})));
        QCOMPARE(match.give(block(match, {3, 2})), Refusal::SealsRoute);
        QCOMPARE(match.give(use(match, u"rock", {3, 2})), Refusal::SealsRoute);
        QCOMPARE(sealingCells(match.game(), {0, 0, 5, 3}),
                 (std::vector<Cell>{{1, 2}, {2, 2}, {3, 2}}));
    }

    void walkerCannotBeBuiltOnOrWalledIn() {
        Match match = rich(levelOf("S,,,,,,E/#......#/########", "1,spawn,1,basic,0"));
        // The road is cheaper, so it is shut while the walker sets out.
        QVERIFY(!match.give(use(match, u"rock", {0, 1})));
        while (match.state().enemies.empty() || cellAt(match.state().enemies[0].position).x < 3) {
            run(match, 1);
        }
        QCOMPARE(match.give(block(match, {3, 0})), Refusal::OnWalker);

        Match open = rich(levelOf("S,,,,,,E/,......,/,,,,,,,,", "1,spawn,1,basic,0"));
        while (open.state().enemies.empty() || cellAt(open.state().enemies[0].position).x < 3) {
            run(open, 1);
        }
        QVERIFY(!open.give(block(open, {6, 0})));
        QCOMPARE(open.give(block(open, {1, 0})), Refusal::TrapsWalker);
    }

    void walkerTurnsAtOnceAndSmoothly() {
        Match match = rich(levelOf("S,,,,,,E/,......,/,,,,,,,,", "1,spawn,1,basic,0"));
        run(match, 100);
        QVERIFY(!match.give(block(match, {6, 0})));
        QVERIFY(match.state().enemies[0].leg.heading.x < Fixed{});
        while (!match.state().enemies.empty()) {
            const Enemy before = match.state().enemies[0];
            run(match, 1);
            for (const Enemy& after : match.state().enemies) {
                QVERIFY(isWithin(before.position, after.position, Fixed::of(1, 15)));
                QVERIFY(isWithin(before.facing, after.facing, Fixed::of(1, 5)));
            }
        }
        QCOMPARE(match.game().player().leaks, 1);
    }

    void swappingTwoExitsCannotHoldAWave() {
        Match match = rich(levelOf("E,,,,,,,S,,,,,,,E", "1,spawn,1,basic,0"));
        const std::array<Cell, 2> exits{{{1, 0}, {15, 0}}};
        QVERIFY(!match.give(block(match, exits[0])));
        for (int swap = 0; swap < 40 && match.state().outcome == Outcome::Running; ++swap) {
            run(match, 90);
            match.give(order::Sell{exits[swap % 2]});
            match.give(block(match, exits[1 - swap % 2]));
            for (const Enemy& enemy : match.state().enemies) {
                QCOMPARE(enemy.course == Course::Climb, swap >= 2);
            }
        }
        QCOMPARE(match.state().outcome, Outcome::Won);
    }

    void noOrdersStrandAWalkerOrHoldAWave() {
        QVERIFY(rc::check([](int seed) {
            Level level =
                levelOf("S", "1,spawn,6,basic,400\n1,spawn,2,carrier,0\n1,spawn,2,megaslicer,0");
            level.tiles = roughTiles(9, 7, seed, 8);
            level.tiles[{0, 3}] = Tile::Start;
            level.tiles[{8, 0}] = level.tiles[{8, 6}] = Tile::End;
            if (seed % 2 == 0) {
                level.town = Town{{5, 3, 1, 1}, 1};
            }
            RC_PRE(Scenario(level, rulesWith({}), Difficulty::Normal).isPlayable());
            Match match = rich(level);
            Random random(seed);
            while (match.state().outcome == Outcome::Running) {
                const Cell cell{random.between(0, 8), random.between(0, 6)};
                match.give(random.pick(
                    std::array{block(match, cell), block(match, cell), Order(order::Sell{cell}),
                               use(match, u"rock", cell), use(match, u"water", cell)}));
                const Game& game = match.game();
                RC_ASSERT(game.terrain->field(Side::Rival).cost({0, 3}).has_value());
                for (const Enemy& enemy : game.state.enemies) {
                    RC_ASSERT(needsOpenWay(game, enemy) || enemy.timesTurnedBack >= 3);
                    RC_ASSERT(!needsOpenWay(game, enemy) || game.terrain->field(Side::Rival)
                                                                .cost(cellAt(enemy.leg.lead()))
                                                                .has_value());
                }
                run(match, random.between(1, 30));
                RC_ASSERT(match.state().tick.value < 60 * 60 * 20);
            }
        }));
    }

    void towerGoesOverABarricade() {
        Match match = rich(levelOf("S,,E/,,,,"));
        const Money start = match.game().player().money;
        const Played played =
            play(match,
                 "0,build,barricade,1,0\n0,build,barricade,1,0\n0,build,rapid,1,0\n0,sell,1,0", 1);
        QCOMPARE(played.refused.size(), 1U);
        QCOMPARE(played.count(Type::Build), 2);
        QCOMPARE(match.game().player().money, start);
    }

    void roughGroundSlowsAndBurnsWalkersButNotFlyers() {
        const auto arrivals = [](const QString& picture) {
            Match match = rich(levelOf(picture, "1,spawn,1,basic,0\n1,spawn,1,flyer,0"));
            std::map<bool, std::int64_t> byFlying;
            for (const Event& leak : play(match, {}).all(Type::Leak)) {
                byFlying[match.game().rules()[std::get<EnemyKindId>(leak.kind)].flies] =
                    leak.tick.value;
            }
            return byFlying;
        };
        QCOMPARE(arrivals("S,,,,E"), arrivals("S####E"));
        QVERIFY(arrivals("SmmmmE")[false] > arrivals("S####E")[false]);
        QVERIFY(arrivals("SwwwwE")[false] > arrivals("SmmmmE")[false]);
        QCOMPARE(arrivals("SwwwwE")[true], arrivals("S####E")[true]);
        QCOMPARE(arrivals("S....E/######")[true], arrivals("S####E")[true]);
        QCOMPARE(arrivals("S" + QString(30, 'L') + "E").size(), 1U);
    }

    void patchesChangeRoutesWhileTheyLast() {
        Match match = rich(levelOf(",,,,,,,/,,,,,,,/S,,,,,E/,,,,,,,/,,,,,,,", "1,delay,900000"));
        const auto cost = [&] { return *match.game().terrain->field(Side::Rival).cost({0, 2}); };
        const int open = cost();
        for (const QStringView ability : {u"rock", u"water", u"lava"}) {
            QVERIFY(!match.give(use(match, ability, {3, 2})));
            QVERIFY(cost() > open);
            QCOMPARE(match.give(block(match, {3, 2})), Refusal::NotBuildable);
            run(match, 1200);
            QCOMPARE(cost(), open);
        }
        QCOMPARE(match.give(use(match, u"water", {0, 2})), Refusal::NotOpenGround);
    }

    void drawnRouteIsWalkedWholeAndNotBuiltOn() {
        Level level = levelOf(",,,,,/,,,,,/,,,,,/,,,,,", "1,spawn,1,slicer,0");
        level.routes = {routeThrough({{-2, 1}, {3, 1}, {3, 0}, {1, 0}, {1, 3}})};
        Match match = matchOf(level, rulesWith({}, "slicer"));
        QCOMPARE(match.give(order::Build{{0}, {2, 0}}), Refusal::OnDrawnRoute);
        QCOMPARE(play(match, {}).ticksOf(Type::Leak)[0], 11 * 16 - 1);
    }

    void creaturesSurfaceAtMarkedCellsOutsideTheZone() {
        const Level level = townLevel();
        Match match = rich(level);
        for (int wave = 0; wave < 2; ++wave) {
            const std::vector<Cell> marked = match.state().nextBurrows;
            QCOMPARE(marked.size(), 3U);
            QCOMPARE(match.give(block(match, marked[0])), Refusal::OnBurrow);
            match.give(order::CallWave{});
            const std::vector<Event> spawns =
                play(match, {}, match.state().tick.value + 60).all(Type::Spawn);
            QCOMPARE(spawns.size(), 9U);
            for (const Event& spawn : spawns) {
                QVERIFY(std::ranges::count(marked, cellAt(spawn.at)) == 1);
                QVERIFY(!level.town->zone().contains(cellAt(spawn.at)));
            }
        }
        const std::vector<Event> leaks = play(match, {}).all(Type::Leak);
        QCOMPARE(match.game().player().leaks, 18);
        QVERIFY(std::ranges::all_of(
            leaks, [&](const Event& leak) { return level.town->area.contains(cellAt(leak.at)); }));
    }

    void everyPreviewIsTheRouteThatItsBuildGives() {
        Level level = levelOf("S", "1,spawn,1,basic,0");
        level.tiles = roughTiles(14, 9, 3, 8);
        level.tiles[{0, 4}] = Tile::Start;
        level.tiles[{13, 4}] = Tile::End;
        const Match start = rich(level);
        int changed = 0;
        level.tiles.bounds().forEach([&](Cell cell) {
            if (Match match = start; !match.give(block(match, cell))) {
                QCOMPARE(currentRoutes(start.game(), cell), currentRoutes(match.game()));
                changed += currentRoutes(start.game()) != currentRoutes(match.game()) ? 1 : 0;
            }
        });
        QVERIFY(changed > 0);
    }

    void townCannotBeWalledOff() {
        const Level level = townLevel();
        Match match = rich(level);
        int refused = 0;
        level.town->area.grown(1).forEach([&](Cell cell) {
            refused += match.give(block(match, cell)) == Refusal::SealsRoute ? 1 : 0;
        });
        QCOMPARE(refused, 1);
        QCOMPARE(match.give(block(match, {4, 4})), Refusal::NotBuildable);
    }
};

RAVELIN_SUITE(BuildingTest)

} // namespace ravelin

#include "BuildingTest.moc"
