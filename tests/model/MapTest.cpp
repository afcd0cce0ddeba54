// Costs, paths and chokepoints, mostly on random maps, and the problems of a level.
#include "model/map/AStar.h"
#include "model/map/Chokepoints.h"
#include "tests/runner/Suite.h"

#include <rapidcheck.h>

namespace ravelin {

class MapTest : public QObject {
    Q_OBJECT

    static WalkMap anyMap() {
        return WalkMap(roughTiles(*rc::gen::inRange(2, 14), *rc::gen::inRange(2, 14),
                                  *rc::gen::arbitrary<int>(),
                                  *rc::gen::resize(100, rc::gen::inRange(0, 40))));
    }

    static std::vector<Cell> anyCells(const WalkMap& map, int most) {
        Random random(*rc::gen::arbitrary<int>());
        std::vector<Cell> cells(random.between(1, most));
        for (Cell& cell : cells) {
            cell = {random.between(0, map.bounds().width - 1),
                    random.between(0, map.bounds().height - 1)};
        }
        return cells;
    }

private slots:
    void stepCostsTheCellEntered_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<int>("cost");
        QTest::newRow("path") << "S#E" << 20;
        QTest::newRow("field") << "S,E" << 30;
        QTest::newRow("mud") << "SmE" << 50;
        QTest::newRow("water") << "SwE" << 70;
        QTest::newRow("lava") << "SLE" << 210;
        QTest::newRow("diagonal") << "S#/#E" << 14;
        QTest::newRow("no cut corners") << "S#/.E" << 20;
        QTest::newRow("round the lava") << "SLE/###" << 28;
        QTest::newRow("nearest of two goals") << "S##E/#.../E..." << 20;
        QTest::newRow("corners do not join") << "S./.E" << -1;
        for (const char* closed : {"S.E", "SXE", "SrE", "SfE", "SWE"}) {
            QTest::newRow(closed) << closed << -1;
        }
    }

    void stepCostsTheCellEntered() {
        QFETCH(QString, picture);
        QTEST(Layout(levelOf(picture)).field.cost({0, 0}).value_or(-1), "cost");
    }

    void aStarAndTheFlowFieldAgree() {
        QVERIFY(rc::check([] {
            const WalkMap map = anyMap();
            const std::vector<Cell> goals = anyCells(map, 3);
            const FlowField field(map, goals);
            map.bounds().forEach([&](Cell cell) {
                int best = -1;
                for (const Cell goal : goals) {
                    if (const std::optional<Path> path = findPath(map, cell, goal)) {
                        best = best < 0 ? path->cost : std::min(best, path->cost);
                    }
                }
                RC_ASSERT(field.cost(cell).value_or(-1) == best);
                if (best >= 0) {
                    RC_ASSERT(std::ranges::count(goals, field.trace(cell).back()) > 0);
                }
            });
        }));
    }

    void aRepairedFieldEqualsARebuiltOne() {
        QVERIFY(rc::check([](int seed) {
            Random random(seed);
            const int side = random.between(2, 48);
            WalkMap map(random.between(0, 2) == 0
                            ? TileGrid(side, side, Tile::Field)
                            : roughTiles(side, side, seed, random.between(0, 35)));
            const std::vector<Cell> goals = anyCells(map, 3);
            FlowField field(map, goals);
            for (int step = 0; step < 40; ++step) {
                for (int count = random.between(1, 3); count > 0; --count) {
                    map.setWeight({random.between(0, side - 1), random.between(0, side - 1)},
                                  random.pick(std::array{0, 0, 0, 1, 2, 2, 6, heaviestWeight}));
                }
                field = FlowField(field, map, goals);
                RC_ASSERT(field == FlowField(map, goals));
            }
        }));
    }

    void sealingAgreesWithBruteForce() {
        QVERIFY(rc::check([] {
            const WalkMap map = anyMap();
            const std::vector<Cell> goals = anyCells(map, 3);
            const std::vector<Cell> needed = anyCells(map, 4);
            const FlowField before(map, goals);
            const Chokepoints points(map, goals);
            const Chokepoints::Needs needs = points.needsOf(needed);
            map.bounds().forEach([&](Cell cell) {
                WalkMap blocked = map;
                blocked.setWeight(cell, 0);
                const FlowField after(blocked, goals);
                const bool cutsOff = std::ranges::any_of(
                    needed, [&](Cell each) { return before.cost(each) && !after.cost(each); });
                RC_ASSERT(points.seals(cell, needs) == cutsOff);
                RC_ASSERT(!points.cutsOff(cell, needs) ||
                          std::ranges::count(points.cells(), cell) == 1);
            });
        }));
    }

    void routeCrossesCellsWithoutGaps() {
        QVERIFY(rc::check([] {
            const auto anyPlace = [] {
                return Vec{Fixed::of(*rc::gen::inRange(-80, 80), 8),
                           Fixed::of(*rc::gen::inRange(-80, 80), 8)};
            };
            const Route route{{anyPlace(), anyPlace()}};
            Cell last = cellAt(route.points.front());
            route.forEachCell([&](Cell cell) {
                RC_ASSERT(std::abs(cell.x - last.x) <= 1 && std::abs(cell.y - last.y) <= 1);
                last = cell;
            });
            RC_ASSERT(last == cellAt(route.points.back()));
        }));
    }

    void problemsNameTheirCause_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("waves");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("isPlayable");
        QTest::newRow("no start") << "X#E" << "" << "no start" << false;
        QTest::newRow("no end") << "S#X" << "" << "no end" << false;
        QTest::newRow("cut") << "S#E/.X./S.." << "" << "0,2 reaches no goal" << false;
        QTest::newRow("enemy") << "S#EX" << "1,spawn,1,orc,0" << "\"orc\"" << false;
        QTest::newRow("start") << "S#EX" << "1,spawn,1,basic,0,2" << "start 2" << false;
        QTest::newRow("pad") << "S#E.........X" << "" << "12,0 reaches nothing" << true;
    }

    void problemsNameTheirCause() {
        QFETCH(QString, picture);
        QFETCH(QString, waves);
        QFETCH(QString, message);
        const Scenario scenario(levelOf(picture, waves), rulesWith({}), Difficulty::Normal);
        QCOMPARE(scenario.problems().size(), 1U);
        VERIFY_CONTAINS(scenario.problems().front().message, message);
        QTEST(scenario.isPlayable(), "isPlayable");
    }
};

RAVELIN_SUITE(MapTest)

} // namespace ravelin

#include "MapTest.moc"
