// Edits to a level, and their undoing, with no window.
#include "model/live/LevelModel.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/workshop/Clip.h"
#include "model/workshop/HeadStart.h"
#include "model/workshop/Painting.h"
#include "model/workshop/Shaping.h"
#include "model/workshop/WaveTotals.h"
#include "tests/runner/Suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <rapidcheck.h>

namespace ravelin {

class WorkshopTest : public QObject {
    Q_OBJECT

    static void editAtRandom(LevelModel& model, Random& random) {
        const auto anyCell = [&] { return Cell{random.between(-2, 14), random.between(-2, 14)}; };
        const Tile tile = random.pick(allTiles);
        const std::vector<LevelModel::Change> changes{
            [&](Level& level) {
                paint(level, lineBetween(anyCell(), anyCell()), tile,
                      static_cast<Symmetry>(random.between(0, 5)));
            },
            [&](Level& level) {
                Clip::ofRegion(level.tiles, anyCell()).value_or(Clip{}).fillOn(level.tiles, tile);
            },
            [&](Level& level) { Clip{anyCell(), level.tiles}.rotated().stampOn(level.tiles); },
            [&](Level& level) {
                resize(level, random.between(1, 14), random.between(1, 14),
                       {random.between(0, 2), random.between(0, 2)});
            },
            [&](Level& level) {
                level.town =
                    Town{keptWithin(rectBetween(anyCell(), anyCell()), level.tiles.bounds())};
            },
            [&](Level& level) { level.routes.push_back(routeThrough({anyCell(), anyCell()})); },
            [&](Level& level) {
                fillWaves(level.waves.waves, {.lastWave = random.between(1, 5),
                                              .enemy = "fast",
                                              .growthEachWave = {},
                                              .replaces = false});
            },
            [&](Level& level) {
                level.name += 'x';
                level.rules = Node(QString(level.name.size() % 2 == 0 ? "slicer" : "standard"));
            }};
        WaveModel& waves = model.waves();
        const int row = random.between(0, waves.rowCount());
        if (random.between(0, 3) > 0 || row == waves.rowCount()) {
            model.edit("edit", random.pick(changes));
        } else if (const int column = random.between(0, 7); column >= WaveModel::ColumnCount) {
            model.edit("move", [&](Level& level) {
                moveEvent(level.waves.waves, waves.placeOf(row), column % 2 * 2 - 1);
            });
        } else {
            waves.setData(waves.index(row, column), random.between(0, 6), Qt::EditRole);
        }
    }

private slots:
    void aStrokeCoversWhatItsBrushWouldAtEachCell() {
        Random random(1);
        for (int size = 1; size <= 32; ++size) {
            const Cells line =
                lineBetween({30, 30}, {random.between(0, 60), random.between(0, 60)});
            Level stamped;
            stamped.tiles = TileGrid(60, 60);
            Level swept = stamped;
            for (const Cell cell : line) {
                paint(stamped, brushAt(cell, size), Tile::Path);
            }
            paint(swept, sweptAlong(line, size), Tile::Path);
            QVERIFY(swept == stamped);
        }
    }

    void undoingAllAndRedoingAllGiveTheSameBytes() {
        QVERIFY(rc::check([](int seed) {
            Random random(seed);
            LevelModel model(levelFromTemplate(static_cast<Template>(random.between(0, 4)), 12, 9));
            const QAbstractItemModelTester tiles(&model.tiles());
            const QAbstractItemModelTester waves(&model.waves());
            const auto bytes = [&] { return encodeJson(treeOf(model.level())).toStdString(); };
            const std::string before = bytes();
            for (int count = 0; count < 12; ++count) {
                editAtRandom(model, random);
            }
            const std::string edited = bytes();
            RC_ASSERT(levelFrom(decodeJson(QString::fromStdString(edited))) == model.level());
            model.history().setIndex(0);
            RC_ASSERT(bytes() == before);
            model.history().setIndex(model.history().count());
            RC_ASSERT(bytes() == edited);
        }));
    }

    void linesAndRoadsShareEdges() {
        QVERIFY(rc::check([](std::int8_t x, std::int8_t y) {
            const Cells line = lineBetween({}, {x, y});
            RC_ASSERT(std::ssize(line) == std::abs(x) + std::abs(y) + 1);
            RC_ASSERT(line.back() == (Cell{x, y}));
            for (std::size_t index = 1; index < line.size(); ++index) {
                const Cell step = line[index] - line[index - 1];
                RC_ASSERT(std::abs(step.x) + std::abs(step.y) == 1);
            }
        }));
        QCOMPARE(roadBetween(tilesOf(".X./.w./..."), {0, 0}, {2, 0}),
                 (Cells{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}}));
        QVERIFY(roadBetween(tilesOf(".r./.W."), {0, 0}, {2, 0}).empty());
    }

    void regionStopsAtCorners() {
        TileGrid tiles = tilesOf("#.#.#/###../...#.");
        const Clip region = *Clip::ofRegion(tiles, {2, 0});
        QCOMPARE(region.bounds(), (CellRect{0, 0, 3, 2}));
        region.joinedWith(*Clip::of(tiles, CellRect{4, 2, 9, 9}), tiles)
            ->fillOn(tiles, Tile::Water);
        QVERIFY(tiles == tilesOf("w.w.#/www../...#w"));
        QVERIFY(!Clip::ofRegion(tiles, {5, 0}));
    }

    void regionIsAllThatAWalkerReaches() {
        for (int seed = 1; seed <= 20; ++seed) {
            TileGrid tiles = roughTiles(17, 13, seed, 35);
            tiles.bounds().forEach([&](Cell cell) {
                tiles[cell] =
                    walkWeight(tiles[cell]) > 0 || cell == Cell{8, 6} ? Tile::Path : Tile::Rock;
            });
            const FlowField field(WalkMap(tiles), std::array{Cell{8, 6}});
            const Clip region = *Clip::ofRegion(tiles, {8, 6});
            tiles.bounds().forEach(
                [&](Cell cell) { QCOMPARE(region.covers(cell), field.cost(cell).has_value()); });
        }
    }

    void symmetryMirrorsAndSwapsASiegesCastles() {
        const auto painted = [](Symmetry symmetry, Mode mode) {
            Level level = levelOf("..../..../..../....");
            level.mode = mode;
            paint(level, Cells{{1, 0}}, Tile::End, symmetry);
            return toLines(level.tiles);
        };
        QCOMPARE(painted(Symmetry::BothWays, Mode::Defend),
                 toLines(tilesOf(".EE./..../..../.EE.")));
        QCOMPARE(painted(Symmetry::QuarterTurn, Mode::Defend),
                 toLines(tilesOf(".E../...E/E.../..E.")));
        QCOMPARE(painted(Symmetry::HalfTurn, Mode::Siege), toLines(tilesOf(".E../..../..../..S.")));
    }

    void templatesArePlayableAtAnySize() {
        for (const Template kind :
             {Template::Road, Template::Maze, Template::Town, Template::Siege}) {
            for (const int width : {smallestTemplate, 9, 21, 60}) {
                for (const int height : {smallestTemplate, 11, 40}) {
                    QVERIFY(Scenario(levelFromTemplate(kind, width, height), rulesWith({}),
                                     Difficulty::Normal)
                                .problems()
                                .empty());
                }
            }
        }
    }

    void editPastALimitIsRefused() {
        LevelModel model(levelOf("S#E", "1,spawn,1000000,basic,1\n2,spawn,1,basic,1"));
        const QSignalSpy refused(&model, &LevelModel::refused);
        QVERIFY(!model.waves().setData(model.waves().index(1, WaveModel::Number), 1, Qt::EditRole));
        QCOMPARE(refused.size(), 1);
        QCOMPARE(model.history().count(), 0);
    }

    void laterWavesBeginWithTheIncomeSoFar() {
        const RuleSet rules = rulesWith({}, "slicer");
        const Level level = levelOf("S#EX", "1,spawn,2,superslicer,0\n2,spawn,1,slicer,0");
        const WaveTotal first = totalsOf(level.waves.waves, rules)[0];
        QCOMPARE(first.health, Health{6});
        QCOMPARE(first.income, Money{2 * 19 + 250});
        const Match match = matchFromWave(matchOf(level, rules).game().scenario, 1, 2);
        QCOMPARE(match.state().wavesStarted, 1);
        QCOMPARE(match.game().player().money, Money{500} + first.income);
    }
};

RAVELIN_SUITE(WorkshopTest)

} // namespace ravelin

#include "WorkshopTest.moc"
