// The level with over ten thousand enemies at once, and the packing of such crowds.
#include "model/base/NodeWriter.h"
#include "model/storage/SaveFile.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class HordeTest : public QObject {
    Q_OBJECT

    static std::int64_t enemiesOnTheMap(const Game& game) {
        return std::ranges::count_if(game.state.enemies, [&](const Enemy& enemy) {
            return game.scenario->level().tiles.contains(cellAt(enemy.position));
        });
    }

private slots:
    void isLostWithoutTowers() {
        Match match = shippedMatch("horde", Difficulty::Easy);
        QVERIFY(match.game().scenario->problems().empty());
        playScript(match, {});
        QCOMPARE(match.state().outcome, Outcome::Lost);
    }

    void isWonOnHardWithOverTenThousandAtOnce() {
        Timeline timeline(shippedMatch("horde", Difficulty::Hard));
        const Script script = winningOrders("horde", timeline.game().rules());
        const Ticks lastWave{28'500};
        QVERIFY(playScript(timeline, script, lastWave).empty());
        QVERIFY(enemiesOnTheMap(timeline.game()) > 10'000);

        const Scratch folder;
        const QString path = folder.filePath("horde.rvsave");
        saveGame(path, timeline);
        QVERIFY(QFileInfo(path).size() < 10'000'000);
        Timeline loaded = loadGame(path);
        QCOMPARE(checksumOf(loaded.state()), checksumOf(timeline.state()));
        loaded.seek(lastWave - Ticks{600});
        watchToTheEnd(loaded);
        QVERIFY(!loaded.divergence());

        QVERIFY(playScript(loaded, script).empty());
        QCOMPARE(loaded.state().outcome, Outcome::Won);
    }

    void packedEnemiesComeBackOrAreRefused() {
        const Timeline timeline = playedUntil("horde", Ticks{300});
        const RuleSet& rules = timeline.game().rules();
        const std::vector<Enemy>& enemies = timeline.state().enemies;
        const PackedEnemies packed = PackedEnemies::of(enemies);
        QVERIFY(enemies.size() > 100);
        QVERIFY(toNode(packed.unpack(rules), rules.kindNames()) ==
                toNode(enemies, rules.kindNames()));

        std::vector<PackedEnemies> damaged{{packed.count + 1, packed.bytes},
                                           {packed.count - 1, packed.bytes},
                                           {packed.count, packed.bytes.chopped(1)},
                                           {packed.count, "not zstd"}};
        std::array<Enemy, 4> odd{};
        odd[0].kind.index = rules.enemies.size();
        odd[1].course = Course{99};
        odd[2].health = Health{-1};
        odd[3].position.x = Fixed::of(limits::coordinate + 1);
        for (const Enemy& enemy : odd) {
            damaged.push_back(PackedEnemies::of({&enemy, 1}));
        }
        for (const PackedEnemies& each : damaged) {
            VERIFY_CONTAINS(errorOf([&] { each.unpack(rules); }), "damaged");
        }
    }
};

RAVELIN_SUITE(HordeTest)

} // namespace ravelin

#include "HordeTest.moc"
