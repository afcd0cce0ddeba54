// The commands of ravelin-cli: what they print, what they write, and how they exit.
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/SaveFile.h"
#include "tests/runner/CliRun.h"

namespace ravelin {

class CliTest : public QObject {
    Q_OBJECT

    static constexpr const char* array = "0,3,0,0,3,0\n4,2,2,0,0,0\n0,3,2,2,2,5\n";

private slots:
    void levelsListsMillRoadFirst() {
        const QJsonValue first = CliRun(Scratch(), "levels --json").json()[0];
        QCOMPARE(first.toObject(), (QJsonObject{{"id", "mill-road"},
                                                {"name", "Mill Road"},
                                                {"mode", "defend"},
                                                {"campaign", true}}));
    }

    void checkReportsRoutesAndWaves() {
        const Scratch folder;
        folder.write("map.csv", array);
        folder.write("waves.txt",
                     "1,spawn,20,basic,1000\n2,spawn,2,fast,250\n2,delay,100\n2,spawn,1,fast,9");
        const CliRun run(folder, "check map.csv --waves waves.txt --json");
        QCOMPARE(run.exit, 0);
        const QJsonDocument report = run.json();
        QCOMPARE(report["tiles"][1].toArray(), (QJsonArray{4, 2, 2, 0, 0, 0}));
        QCOMPARE(report["routes"][0].toObject(),
                 (QJsonObject{{"start", QJsonArray{0, 1}}, {"cost", 60}, {"length", 6}}));
        QCOMPARE(report["waves"][0]["durationMs"], 19'000);
        QCOMPARE(report["waves"][1]["spawns"]["fast"], 3);
        QCOMPARE(CliRun(folder, "check map.csv --json").json()["waves"].toArray().size(), 40);
    }

    void convertKeepsWhatTheOptionsSet() {
        const Scratch folder;
        folder.write("map.csv", array);
        folder.write("waves.txt", "1,spawn,2,orc,1000");
        folder.write(
            "my.rules.json",
            R"({"extends": "slicer", "enemies": [{"id": "orc", "health": 1, "speed": 2}]})");
        const QString options = " --waves waves.txt --rules my.rules.json --money 7 --lives 9";
        const QByteArray direct = CliRun(folder, "simulate map.csv --json" + options).out;
        QCOMPARE(CliRun(folder, "convert map.csv out.ravelin" + options).exit, 0);
        QVERIFY(QFile::remove(folder.filePath("my.rules.json")));
        const CliRun converted(folder, "simulate out.ravelin --json");
        QCOMPARE(converted.out, direct);
        QCOMPARE(converted.json()["lives"], 7);
    }

    void convertMapsSymbolsAndEnemiesAndWritesTheWaves() {
        const Scratch folder;
        folder.write("map.txt", "a--z\n o");
        folder.write("waves.txt", "1;Spawn;2;Orc;10");
        const CliRun run(folder,
                         "convert map.txt out.csv --waves waves.txt --waves-out out.txt --enemies "
                         "orc=fast --legend a=start,-=path,z=end,o=3,space=ground");
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.errors, "Left out: name.");
        QCOMPARE(readFile(folder.filePath("out.csv")), "4,2,2,5\n0,3,0,0\n");
        QCOMPARE(readFile(folder.filePath("out.txt")), "1,spawn,2,fast,10\n");
    }

    void simulateSavesAndResumes() {
        const Scratch folder;
        const QString orders = " --json --orders \"" + dataPath("mill-road.orders") + '"';
        const CliRun straight(folder, "simulate mill-road" + orders);
        QCOMPARE(straight.json()["outcome"], "won");
        QCOMPARE(CliRun(folder, "simulate mill-road --until 30001 --save a.rvsave" + orders)
                     .json()["tick"],
                 30'001);
        QCOMPARE(CliRun(folder, "simulate a.rvsave" + orders).out, straight.out);
        const QJsonDocument tree = CliRun(folder, "dump a.rvsave --json").json();
        QCOMPARE(tree["state"]["tick"], 30'001);
        QVERIFY(tree["state"]["towers"][0]["kind"].isString());
    }

    void simulateListsRefusalsAndEvents() {
        const Scratch folder;
        folder.write(
            "orders",
            "0,build,rapid,13,4\n0,build,rapid,0,0\n\n5,build,laser,13,2\n6,build,rapid,13,2");
        const QJsonValue refused =
            CliRun(folder, "simulate mill-road --orders orders --until 9 --json").json()["refused"];
        QCOMPARE(refused[0]["line"], 2);
        QCOMPARE(refused[1]["line"], 4);
        QSet<QString> seen;
        for (const QByteArray& line : CliRun(folder, "simulate mill-road --orders orders --events")
                                          .out.trimmed()
                                          .split('\n')) {
            const QJsonDocument event = QJsonDocument::fromJson(line);
            QVERIFY(event["tick"].isDouble());
            seen << event["event"].toString() + ' ' + event["kind"].toString();
        }
        QVERIFY(seen.contains(
            {"wave-start ", "spawn basic", "shot rapid", "kill fast", "leak basic", "wave-end "}));
    }

    void generatePlaytestAndReplayTheProof() {
        const Scratch folder;
        QCOMPARE(CliRun(folder, "generate a.ravelin --style road --size 12x9 --seed 7").exit, 0);
        QCOMPARE(CliRun(folder, "check a.ravelin --json").json()["width"], 12);
        folder.write("waves.txt", "1,spawn,9,basic,500\n2,spawn,20,fast,300");
        const CliRun test(
            folder, "playtest a.ravelin --waves waves.txt --games 4 --proof win.rvreplay --json");
        QCOMPARE(test.exit, 0);
        QCOMPARE(test.json()["winnable"], true);
        int games = 0;
        for (const QJsonValue skill : test.json()["skills"].toArray()) {
            games += skill["games"].toInt();
        }
        QCOMPARE(games, 4);
        QCOMPARE(CliRun(folder, "simulate win.rvreplay --json").json()["outcome"], "won");

        QCOMPARE(
            CliRun(folder, "playtest a.ravelin --waves waves.txt --games 3 --money 0 --lives 1")
                .exit,
            1);
        folder.write("waves.txt", "1,spawn,900,heavy,20");
        QCOMPARE(CliRun(folder, "balance a.ravelin b.ravelin --waves waves.txt --to easy").exit, 0);
        QCOMPARE(CliRun(folder, "playtest b.ravelin --games 3").exit, 0);
    }

    void divergedReplayExitsWithOne() {
        const Scratch folder;
        const CliRun recorded(folder, "simulate mill-road --record a.rvreplay --json");
        QCOMPARE(CliRun(folder, "simulate a.rvreplay --json").out, recorded.out);
        Node tree = loadSaveTree(folder.filePath("a.rvreplay"));
        tree.set("difficulty", Node(QStringLiteral("hard")));
        folder.write("a.rvreplay", encodeBinary(tree));
        const CliRun diverged(folder, "simulate a.rvreplay");
        QCOMPARE(diverged.exit, 1);
        VERIFY_CONTAINS(diverged.errors, "diverged");
    }

    void exitCodes_data() {
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("message");
        QTest::newRow("check cut.csv") << 1 << "cut.csv: The road is cut";
        QTest::newRow("simulate cut.csv") << 1 << "cut.csv: The road is cut";
        QTest::newRow("convert cut.csv draft.ravelin") << 0 << "";
        QTest::newRow("check short.csv") << 2 << "short.csv:2: this row has";
        QTest::newRow("check gone.csv") << 2 << "gone.csv: no such file";
        QTest::newRow("check mill-road --waves short.csv") << 2 << "short.csv:1:";
        QTest::newRow("check mill-road --difficulty brutal") << 2 << "easy, normal, hard";
        QTest::newRow("check mill-road --money -1") << 2 << "--money";
        QTest::newRow("simulate mill-road --orders short.csv") << 2 << "short.csv:2:";
        QTest::newRow("simulate mill-road --until 1 --save no/a.rvsave")
            << 2 << "cannot be written";
        QTest::newRow("dump cut.csv") << 2 << "not a Ravelin save";
        QTest::newRow("convert mill-road a.doc") << 2 << ".ravelin";
        QTest::newRow("convert cut.csv ./cut.csv") << 2 << "would overwrite";
        QTest::newRow("playtest cut.csv") << 1 << "The road is cut";
        QTest::newRow("balance mill-road a.ravelin") << 2 << "--to";
        QTest::newRow("balance cinder-keep a.ravelin --to easy") << 2 << "siege";
        QTest::newRow("generate a.ravelin --size 3x3") << 2 << "10";
        QTest::newRow("check") << 2 << "Usage";
        QTest::newRow("fly") << 2 << "Unknown command";
        QTest::newRow("simulate --help") << 0 << "";
    }

    void exitCodes() {
        QFETCH(QString, message);
        const Scratch folder;
        folder.write("cut.csv", "4,0,5");
        folder.write("short.csv", "4,2,5\n0,3");
        const CliRun run(folder, QTest::currentDataTag());
        QTEST(run.exit, "exit");
        VERIFY_CONTAINS(run.errors, message);
    }

    void auditListsLevelsAndUnmetCriteria() {
        const Scratch folder;
        folder.write("a.ravelin", R"({"name": "Stroll", "tiles": ["3,3,3,3", "4,2,2,5"],
                                      "waves": ["1,spawn,2,basic,900"]})");
        const CliRun run(folder, "audit --level a.ravelin --json");
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.json()["levels"][0]["kind"], "road");
        QCOMPARE(run.json()["criteria"][0]["met"], true);
        QCOMPARE(run.json()["criteria"][2]["exceptions"][0], "Stroll");
    }

    void fullDiskLeavesTheOldFileWhole() {
        const Scratch folder;
        const QString path = folder.write("a.ravelin", "old");
        const CliRun run(folder, "convert mill-road a.ravelin",
                         {"sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"});
        QCOMPARE(run.exit, 2);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }
};

RAVELIN_SUITE(CliTest)

} // namespace ravelin

#include "CliTest.moc"
