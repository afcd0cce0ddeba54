// What a file from someone else can and cannot make happen: which other files are read, what a
// spreadsheet makes of an export, and what a forged save gets past the checks.
#include "model/base/NodeWriter.h"
#include "model/exchange/Export.h"
#include "model/exchange/Opening.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"
#include "tests/runner/CliRun.h"

#include <QRegularExpression>

namespace ravelin {

class StrangersFilesTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& body) {
        return R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">)" +
               body + "</map>";
    }

    static QByteArray jsonText(const QByteArray& text) { return '"' + text + '"'; }

    static QByteArray objectOfTemplate(const QByteArray& name) {
        return "<objectgroup><object template='" + name + "'/></objectgroup>";
    }

    static QString errorOfForged(const QString& id, const std::function<void(State&)>& forge) {
        const Timeline timeline = playedUntil(id, Ticks{600});
        State state = timeline.state();
        forge(state);
        Node tree = treeOf(timeline);
        tree.set("state", toNode(state, timeline.game().rules().kindNames()));
        return errorOf([&] { timelineFrom(tree); });
    }

private slots:
    void onlyRegularFilesWithinTheLimitAreReferredTo_data() {
        QTest::addColumn<QString>("making");
        QTest::addColumn<QString>("message");
        const QString irregular = "not a regular file";
        QTest::newRow("pipe") << "mkfifo other.json" << irregular;
        QTest::newRow("folder") << "mkdir other.json" << irregular;
        QTest::newRow("link to a pipe") << "mkfifo pipe && ln -s pipe other.json" << irregular;
        QTest::newRow("link to a folder") << "ln -s . other.json" << irregular;
        QTest::newRow("link to a device") << "ln -s /dev/zero other.json" << irregular;
        QTest::newRow("link to itself") << "ln -s other.json other.json" << "no such file";
        QTest::newRow("too large") << "truncate -s 268435457 other.json" << "256 MiB";
    }

    void onlyRegularFilesWithinTheLimitAreReferredTo() {
        QFETCH(QString, making);
        QFETCH(QString, message);
        const Scratch folder;
        QCOMPARE(QProcess::execute("env", {"-C", folder.path(), "sh", "-c", making}), 0);
        folder.write("tileset.tmx", mapWith(R"(<tileset firstgid="1" source="other.json"/>
                                               <layer width="1" height="1"><data>1</data></layer>)"));
        folder.write("template.tmx", mapWith(objectOfTemplate("other.json")));
        folder.write("a.rules.json", R"({"extends": "other.json"})");
        for (const char* command :
             {"check tileset.tmx", "check template.tmx", "check mill-road --rules a.rules.json"}) {
            const CliRun run(folder, command);
            QCOMPARE(run.exit, 2);
            VERIFY_CONTAINS(run.errors, "other.json: ");
            VERIFY_CONTAINS(run.errors, message);
        }
    }

    void aNameThatWindowsTakesForAShareIsRefused() {
        const Scratch folder;
        const QByteArray local = folder.write("b.json", R"({"extends": "slicer"})").toUtf8();
        const auto errorWith = [&](const QByteArray& name) {
            return errorOf([&] {
                       loadRules(folder.write("a.json", R"({"extends": )" + jsonText(name) + '}'));
                   }) +
                   errorOf(
                       [&] { openLevel(folder.write("a.tmx", mapWith(objectOfTemplate(name)))); });
        };
        QCOMPARE(errorWith(local), "");
        QCOMPARE(errorWith('/' + local).count("another machine"), 2);
    }

    void aLevelsOwnRulesNameNoFile() {
        const Scratch folder;
        const QByteArray rules = folder.write("b.json", R"({"extends": "slicer"})").toUtf8();
        const QString level = folder.write(
            "a.ravelin", R"({"tiles": ["4,5"], "rules": {"extends": )" + jsonText(rules) + "}}");
        VERIFY_CONTAINS(errorOf([&] { openLevel(level); }), "not a shipped rule set");
    }

    void aSmallMapCannotMultiplyALargeText() {
        const Scratch folder;
        folder.write("big.tx", "<template><object/></template>" + QByteArray(1 << 20, ' '));
        const auto errorWith = [&](const QByteArray& map) {
            return errorOf([&] { openLevel(folder.write("a.tmx", map)); });
        };
        QCOMPARE(errorWith(mapWith(objectOfTemplate("big.tx").repeated(255))), "");
        VERIFY_CONTAINS(errorWith(mapWith(objectOfTemplate("big.tx").repeated(256))), "256 MiB");
        VERIFY_CONTAINS(
            errorWith(R"(<!DOCTYPE map [<!ENTITY a "many letters">]>)" + mapWith("&a;")),
            "not valid XML");
        QCOMPARE(errorWith("<!DOCTYPE map>" + mapWith("<a b='&amp;&#10;'>&lt;&quot;</a>")), "");
    }

    void aLayerFarOffTheMapIsNoOverflow() {
        const Scratch folder;
        const QString path = folder.write(
            "a.tmx",
            mapWith(
                R"(<layer offsetx="1e14" x="-1e14" width="1" height="1"><data>0</data></layer>)"));
        QCOMPARE(openLevel(path).warnings, QStringList());
    }

    void noExportedCellIsAFormulaAndAllComeBack() {
        static const QRegularExpression formula(R"((^|[,;\t\r\n])[ \x22]*[=+@＝-])");
        Level level = levelOf(".#XSE,mwLrfW/............");
        level.name = "=1+1";
        Wave& wave = level.waves.waves.emplace_back();
        for (const char* name : {"=1+1", "+a", "-2", "@sum(a1)", "＝1", "\t=1", "a\n=1", "a;=1",
                                 "a,=1", "\"=1\"", "#n/a", "%3d", "50%", "big ogre", "дракон"}) {
            wave.events.push_back({WaveEvent::Type::Spawn, 1, name, Millis{5}});
        }
        const Scratch folder;
        saveLevel(folder.filePath("a.ravelin"), level);
        QVERIFY(loadLevel(folder.filePath("a.ravelin")) == level);
        for (const QString map : {"map.csv", "map.tsv"}) {
            QCOMPARE(CliRun(folder, "convert a.ravelin --waves-out waves.csv " + map).exit, 0);
            QVERIFY(!readText(folder.filePath(map)).contains(formula));
            QVERIFY(openLevel(folder.filePath(map)).scenario->level().tiles == level.tiles);
        }
        const QString waves = readText(folder.filePath("waves.csv"));
        QVERIFY2(!waves.contains(formula), qPrintable(waves));
        VERIFY_CONTAINS(waves, ",big ogre,5\n1,spawn,1,дракон,");
        QVERIFY(readWaves(splitLines(waves)).list == level.waves);
    }

    void aForgedStateIsRefused() {
        QCOMPARE(errorOfForged("cinder-keep", [](State& /*state*/) {}), "");
        VERIFY_CONTAINS(errorOfForged("cinder-keep", [](State& state) { state.isEndless = true; }),
                        "wavesStarted");
        VERIFY_CONTAINS(errorOfForged("mill-road", [](State& state) { state.wavesStarted = 9999; }),
                        "wavesStarted");
        VERIFY_CONTAINS(errorOfForged("cinder-keep",
                                      [](State& state) { state.camps.rival.barracks.resize(201); }),
                        "barracks");
        VERIFY_CONTAINS(
            errorOfForged("frosthollow", [](State& state) { state.nextBurrows.resize(101); }),
            "nextBurrows");
        VERIFY_CONTAINS(
            errorOfForged("mill-road",
                          [](State& state) { state.towers.at(0).firedAt = Ticks{9999}; }),
            "towers");
    }

    void aForgedHistoryNeitherHangsNorFillsMemory() {
        Node tree = treeOf(playedUntil("mill-road", Ticks{3000}));
        Node::List& snapshots = *tree.find("history")->find("snapshots")->as<Node::List>();
        // The game is over in the first snapshot, and the second claims to be just the same.
        snapshots[0].find("state")->set("outcome", toNode(Outcome::Lost));
        snapshots[1].set("checksum",
                         Node(checksumOf(timelineFrom(tree).history().snapshots[0].state)));
        Timeline timeline = timelineFrom(tree);
        timeline.seek({});
        timeline.replayTick();
        QVERIFY(timeline.state().tick > Ticks{} && timeline.divergence());

        snapshots.resize(10'001);
        VERIFY_CONTAINS(errorOf([&] { timelineFrom(tree); }), "history does not fit");
    }

    void aNumberThatIsNoneIsDamage() {
        const Scratch folder;
        const QString path =
            folder.write("a.rvsave", encodeBinary(Node(Node::Record{{"a", Node(qQNaN())}})));
        VERIFY_CONTAINS(errorOf([&] { loadSaveTree(path); }), "damaged");
    }
};

RAVELIN_SUITE(StrangersFilesTest)

} // namespace ravelin

#include "StrangersFilesTest.moc"
