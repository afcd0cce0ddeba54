// The files in tests/data/version-* were written by released programs, and are never changed.
#include "model/base/NodeWriter.h"
#include "model/live/Profile.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "tests/runner/CliRun.h"
#include "views/settings/Preferences.h"

namespace ravelin {

class VersionsTest : public QObject {
    Q_OBJECT

    static QString copyInto(const Scratch& folder, const QString& name) {
        return folder.write(QFileInfo(name).fileName(), readFile(dataPath(name)));
    }

    static QByteArray fromNewerRelease(const QString& path) {
        const bool isBinary = isGamePath(path);
        Node tree = isBinary ? loadSaveTree(path) : decodeJson(readText(path));
        tree.set("version", Node(std::int64_t{99}));
        tree.set("novelty", Node(true));
        return isBinary ? encodeBinary(tree) : encodeJson(tree);
    }

private slots:
    void aLevelOfVersionOneOpensWhole() {
        const QString path = dataPath("version-1/ford.ravelin");
        const Level level = loadLevel(path);
        const Node stored = decodeJson(readText(path));
        const Node written = treeOf(level);
        for (const auto& [name, node] : *stored.as<Node::Record>()) {
            QVERIFY2(name == "version" || written[name] == node, name.c_str());
        }
        QCOMPARE(matchOf(level, rulesFrom(level.rules)).game().rules().refund, Percent{55});
    }

    void ruleSetsOfVersionOneOpenWhole() {
        const QString path = dataPath("version-1/base.rules.json");
        QCOMPARE(encodeJson(treeOf(loadRules(path))), readFile(path));
        const RuleSet extended = loadRules(dataPath("version-1/frost.rules.json"));
        QCOMPARE(extended.money, Money{2000});
        QCOMPARE(extended.towers.size(), 3U);
        QCOMPARE(extended.towers[0].specialisations[1].attack->damage, Health{150});
        QCOMPARE(extended.towers[2].levels[0].attack->slow->percent, Percent{40});
    }

    void savesOfVersionOneOpenWhole() {
        for (const char* name : {"town", "siege", "routes"}) {
            const QString path = dataPath(QString("version-1/%1.rvsave").arg(name));
            Timeline match = loadGame(path);
            QVERIFY(!match.state().enemies.empty() && !match.state().towers.empty());
            Node tree = treeOf(match);
            tree.set("version", Node(std::int64_t{1}));
            QVERIFY(tree == loadSaveTree(path));
            playScript(match, {});
            QVERIFY(match.state().outcome != Outcome::Running);
        }
    }

    void aSaveOfVersionTwoOpensWhole() {
        Timeline game = loadGame(dataPath("version-2/horde.rvsave"));
        QCOMPARE(checksumOf(game.state()), "f5cbf8a6cd80ea61");
        for (const Snapshot& snapshot : game.history().snapshots) {
            QCOMPARE(checksumOf(snapshot.resume(game.game().scenario).state()), snapshot.checksum);
        }
    }

    void aReplayOfVersionTwoPlaysAsRecorded() {
        const QString path = dataPath("version-2/crowd.rvreplay");
        Timeline timeline = loadGame(path);
        QVERIFY(std::ranges::any_of(timeline.history().snapshots, [](const Snapshot& each) {
            return each.packedEnemies.has_value();
        }));
        watchToTheEnd(timeline);
        QVERIFY(!timeline.divergence());
        QCOMPARE(checksumOf(timeline.state()), "ca92d8cc90ee7cec");
    }

    void progressOfVersionOneOpensWhole() {
        const Scratch folder;
        const QString path = copyInto(folder, "version-1/campaign.rvprogress");
        const Progress progress = ProgressFile(path).read();
        QVERIFY(!progress.wins.empty());
        QVERIFY(toNode(progress)["wins"] == loadSaveTree(path)["wins"]);
        const Win& win = progress.wins.front();
        QCOMPARE(win.level, "mill-road");
        QVERIFY(win.stars == 3 && win.time > Ticks{} && win.wasWithoutRewind);
    }

    void settingsOfTheFirstReleaseOpenWhole() {
        const Scratch folder;
        Preferences expected{.language = "de",
                             .musicPercent = 35,
                             .effectsPercent = 60,
                             .isFullScreen = true,
                             .scalePercent = 125,
                             .picture = {Quality::Medium, false, false, false, true, true, true},
                             .keys = {},
                             .difficulty = Difficulty::Hard,
                             .hasHints = false,
                             .lessonsLearnt = {"build", "wave"},
                             .hasBegunCampaign = true,
                             .hasFoundSecret = true};
        expected.keys.bind(Command::CallWave, QKeySequence("Ctrl+W"));
        const SettingsFile file(copyInto(folder, "version-1/settings.ini"));
        QVERIFY(Preferences::from(file.read().values) == expected);
        const Mapping mapping = Profile(folder.path()).rememberedMapping(false);
        QCOMPARE(mapping.tileFor("#"), Tile::Wall);
        QCOMPARE(mapping.enemies.value("ogre"), "heavy");
    }

    void newerSettingsAreRefusedAndLeftUntouched() {
        const Scratch folder;
        const QByteArray newer = "[file]\nversion=99\n";
        const QString path = folder.write("settings.ini", newer);
        VERIFY_CONTAINS(errorOf([&] { SettingsFile(path).change({{"sound/music", 1}}); }),
                        "newer release");
        QCOMPARE(readFile(path), newer);
    }

    void aNewerFileIsRefusedAndLeftUntouched_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("command");
        QTest::newRow("level") << "version-1/ford.ravelin" << "convert %1 %1";
        QTest::newRow("rules") << "version-1/base.rules.json" << "check mill-road --rules %1";
        QTest::newRow("save") << "version-1/town.rvsave" << "simulate %1 --save %1";
        QTest::newRow("replay") << "version-2/crowd.rvreplay" << "simulate %1 --record %1";
    }

    void aNewerFileIsRefusedAndLeftUntouched() {
        QFETCH(QString, name);
        QFETCH(QString, command);
        const Scratch folder;
        const QByteArray newer = fromNewerRelease(dataPath(name));
        const QString file = QFileInfo(name).fileName();
        const QString path = folder.write(file, newer);
        const CliRun run(folder, command.arg(file));
        QCOMPARE(run.exit, 2);
        VERIFY_CONTAINS(run.errors, "newer release");
        QVERIFY(run.errors.startsWith(file));
        QCOMPARE(readFile(path), newer);
    }
};

RAVELIN_SUITE(VersionsTest)

} // namespace ravelin

#include "VersionsTest.moc"
