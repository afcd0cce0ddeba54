// A seed gives one level, which is sound and can be won.
#include "model/generator/Generator.h"

#include "model/generator/Landscape.h"
#include "model/level/Problems.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/workshop/Playtest.h"
#include "model/workshop/WaveTotals.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class GeneratorTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 100;
    static constexpr std::array styles{LevelStyle::Road, LevelStyle::Maze, LevelStyle::Town,
                                       LevelStyle::Siege};

    const RuleSet m_rules = loadRules("standard");

    static Level usualLevel(LevelStyle style, std::int64_t seed) {
        return generateLevel(style, usualSizeOf(style), seed);
    }

    static int bendsOf(const Cells& road) {
        int bends = 0;
        for (std::size_t index = 2; index < road.size(); ++index) {
            bends += road[index] - road[index - 1] != road[index - 1] - road[index - 2] ? 1 : 0;
        }
        return bends;
    }

    static bool isFair(const TileGrid& tiles, Symmetry symmetry) {
        return std::ranges::all_of(cellsOf(tiles.bounds()), [&](Cell cell) {
            const Tile tile = tiles[cell];
            const Tile facing = tile == Tile::Start ? Tile::End
                                : tile == Tile::End ? Tile::Start
                                                    : tile;
            return tiles[imagesOf(cell, symmetry, tiles.bounds()).back()] == facing;
        });
    }

private slots:
    void levelsHaveNoProblem_data() {
        QTest::addColumn<LevelStyle>("style");
        QTest::addColumn<QSize>("size");
        for (const LevelStyle style : styles) {
            for (const QSize size : {usualSizeOf(style), smallestGenerated, QSize(10, 10),
                                     QSize(61, 8), QSize(10, 47)}) {
                QTest::addRow("%s %dx%d", qPrintable(nameOf(style)), size.width(), size.height())
                    << style << size;
            }
        }
    }

    void levelsHaveNoProblem() {
        QFETCH(const LevelStyle, style);
        QFETCH(const QSize, size);
        for (int seed = 0; seed < seeds; ++seed) {
            const Level level = generateLevel(style, size, seed);
            QCOMPARE(QSize(level.tiles.width(), level.tiles.height()), size);
            const std::vector<Problem> problems = findProblems(level, Layout(level), m_rules);
            if (!problems.empty()) {
                QFAIL(qPrintable(level.description + ' ' + problems.front().message));
            }
        }
    }

    void seedDecidesTheLevel() {
        constexpr std::int64_t seed = std::numeric_limits<std::int64_t>::min();
        for (const LevelStyle style : styles) {
            const Level level = usualLevel(style, seed);
            QVERIFY(level == usualLevel(style, seed));
            QVERIFY(level == levelFrom(treeOf(level)));
            QVERIFY(level.tiles != usualLevel(style, seed + 1).tiles);
            VERIFY_CONTAINS(level.description, nameOf(style));
            VERIFY_CONTAINS(level.description, QString::number(seed));
        }
    }

    /// Changing this changes the level behind every seed that players have shared.
    void seedGivesOneMapOnEveryPlatform() {
        const Level level = generateLevel(LevelStyle::Road, smallestGenerated, 1);
        QCOMPARE(level.name, "Erminemere Pass");
        QVERIFY(level.tiles == tilesOf(".rX..X.X../"
                                       "S##X.###X./"
                                       ".X#.X#.#../"
                                       "..#X.#X#X./"
                                       ".X####.##E/"
                                       "...X#Xf.X./"
                                       "S####.f.f./"
                                       "..X.X...f."));
    }

    void sizePastALimitIsRefused() {
        VERIFY_CONTAINS(errorOf([] { generateLevel(LevelStyle::Road, {9, 8}, 1); }), "10 × 8");
        VERIFY_CONTAINS(errorOf([] { generateLevel(LevelStyle::Town, {10, -1}, 1); }), "10 × 8");
        VERIFY_CONTAINS(errorOf([] { generateLevel(LevelStyle::Maze, {10, 2049}, 1); }), "2048");
    }

    void roadsWindWithoutShortCuts() {
        for (int seed = 0; seed < seeds; ++seed) {
            const Level level = usualLevel(LevelStyle::Road, seed);
            const Layout layout(level);
            Cells longest;
            std::ptrdiff_t walked = 0;
            TileGrid left = level.tiles;
            for (const Cell start : layout.startCells()) {
                const Cells road = layout.field.trace(start);
                longest = road.size() > longest.size() ? road : longest;
                for (const Cell cell : road) {
                    walked += std::exchange(left[cell], Tile::Ground) == Tile::Path ? 1 : 0;
                }
            }
            QCOMPARE(walked, std::ranges::count(level.tiles.values(), Tile::Path));
            QVERIFY(std::ssize(longest) >= 2 * level.tiles.width());
            QVERIFY(bendsOf(longest) >= 12);
            QVERIFY(std::ranges::count(level.tiles.values(), Tile::Buildable) >= 18);
        }
    }

    void siegesAreFair() {
        for (int seed = 0; seed < seeds; ++seed) {
            const QSize size = smallestGenerated + QSize(seed % 19, seed % 10);
            const TileGrid tiles = generateLevel(LevelStyle::Siege, size, seed).tiles;
            QVERIFY(isFair(tiles, Symmetry::LeftRight) || isFair(tiles, Symmetry::HalfTurn));
            QVERIFY(std::ranges::all_of(outlineOf(tiles.bounds()),
                                        [&](Cell cell) { return tiles[cell] == Tile::Lava; }));
        }
    }

    void threatsBeginSmallAndPressureRises() {
        for (int seed = 0; seed < seeds; ++seed) {
            const std::vector<Wave> waves = usualLevel(styles[seed % 3], seed).waves.waves;
            QVERIFY(waves.size() >= 15 && waves.size() <= 30);
            QStringList met{"basic"};
            for (const Wave& wave : waves) {
                for (const Wave::Group& group : wave.groups()) {
                    QVERIFY(met.contains(group.enemy) || group.count <= 3);
                    met << group.enemy;
                }
            }
            const std::vector<WaveTotal> totals = totalsOf(waves, m_rules);
            Health highest = totals.front().health;
            for (const WaveTotal& total : totals) {
                QVERIFY(total.health <= highest * 4);
                highest = std::max(highest, total.health);
            }
            QVERIFY(totals.back().health > totals.front().health * 5);
        }
    }

    void expertWinsGeneratedLevels() {
        for (const LevelStyle style : styles) {
            for (int seed = 1; seed <= 2; ++seed) {
                const auto scenario = matchOf(usualLevel(style, seed), m_rules).game().scenario;
                QVERIFY2(playTrial(scenario, {}).outcome == Outcome::Won,
                         qPrintable(scenario->level().description));
            }
        }
    }
};

RAVELIN_SUITE(GeneratorTest)

} // namespace ravelin

#include "GeneratorTest.moc"
