// Maps that are typed as arrays, in and out, with their legends and waves.
#include "model/exchange/Export.h"
#include "model/exchange/Opening.h"
#include "model/storage/Files.h"
#include "tests/runner/Suite.h"

#include <QStringEncoder>

namespace ravelin {

class ArraysTest : public QObject {
    Q_OBJECT

    static Level read(const QByteArray& bytes, const QString& legend = {}) {
        const Scratch folder;
        LevelOptions options;
        options.mapping.readLegend(legend);
        return Import::ofFile(folder.write("map.txt", bytes), options).finish(options.mapping);
    }

private slots:
    void sameMapHoweverItIsTyped_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("legend");
        const auto row = [](const char* name, const QByteArray& text, const char* legend = "") {
            QTest::newRow(name) << text << legend;
        };
        const char* const letters = "S=start,E=end,#=path,o=buildable,other=ground";
        row("commas", "0,3,0,0\n4,2,2,0\n0,0,2,5\n");
        row("trailing commas", "0, 3, 0, 0,\n4, 2, 2, 0,\n0, 0, 2, 5");
        row("tabs and old line ends", "0\t3\t0\t0\r4\t2\t2\t0\r0\t0\t2\t5");
        row("aligned spaces", " 0  3  0  0\n 4  2  2  0 \n\n 0  0  2  5\n");
        row("digits", "0300\n4220\n0025");
        row("digits with a title", "My first map\n\n0300\n4220\n0025");
        row("spaces with a title", "Level 3\n0 3 0 0\n4 2 2 0\n0 0 2 5");
        row("spreadsheet",
            "\xef\xbb\xbf\"Ford; "
            "east\";;;;;\r\n;;;;;\r\n;0;3;0;0;\r\n;4;2;2;0;\r\n;;;;;\r\n;0;0;2;5;\r\n");
        row("quoted decimals", "sep=,\n\"0\",\"3.0\",0,0\n4,2,2,0\n0,0,02,5");
        row("comments", "# the river (16, 8)\n0,3,0,0\n// middle\n4,2,2,0\n0,0,2,5");
        row("tile names",
            "ground,Buildable,ground,ground\nstart,path,path,ground\nground,ground,path,end");
        row("utf-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                          u"0\t3\t0\t0\r\n4\t2\t2\t0\r\n0\t0\t2\t5"));
        row("c#", "int[,] map = new int[3, 4] { /* {9,9} */\n{0,3,0,0}, // it's 1, "
                  "2\n{4,2,2,0},\n{0,0,2,5}};");
        row("c++", "#include <array>\nconstexpr int map[3][4] = "
                   "{{0,3,0,0},{4,2,2,0},{0,0,2,5}};\nint main() { f(1, 2); }");
        row("c flat", "int map[] = {\n0,3,0,0,\n4,2,2,0,\n0,0,2,5\n};");
        row("java",
            "int[][] map = {\nnew int[] {0,3,0,0},\nnew int[] {4,2,2,0},\nnew int[] {0,0,2,5}};");
        row("python", "# map\nWAY = [(0, 1), (3, 2)]\nMAP = np.array([\n[0,3,0,0],  # "
                      "top\n[4,2,2,0],\n[0,0,2,5],\n])");
        row("json", R"({"name": "x", "map": [[0,3,0,0],[4,2,2,0],[0,0,2,5]]})");
        row("numpy", "[[0. 3. 0. 0.]\n [4. 2. 2. 0.]\n [0. 0. 2. 5.]]");
        row("yaml", "map:\n- [0,3,0,0]\n- [4,2,2,0]\n- [0,0,2,5]");
        row("comments in any words",
            "# A map\n0,3,0,0 // a pad\n4,2,2,0\n0,0,2,5\n// TODO more\n# 4 is the start");
        row("trailing comments", "0,3,0,0 # top\n4,2,2,0 // road\n0,0,2,5");
        row("a first row of its own words", "grass,stone,grass,grass\nS,#,#,.\n.,.,#,E",
            "S=start,E=end,#=path,stone=buildable,other=ground");
        row("emoji", "⛰️o⛰️⛰️\nS##🌲\n🌲🌲#E", letters);
        row("bare rows", "{0,3,0,0},\n{4,2,2,0},\n{0,0,2,5},");
        row("string rows", "rows = [\n\".o..\",\n\"S##.\",\n\"..#E\"]", letters);
        row("characters", "{{'.','o','.','.'},{'S','#','#','.'},{'.','.','#','E'}}", letters);
        row("spaced symbols", ". o . .\nS # # .\n. . # E", letters);
        row("picture with stripped blanks", " o\nS##\n  #E", letters);
        row("blank cells", ",o,,\nS,#,#,\n,,#,E", "S=4,E=5,#=2,o=3,space=ground");
        row("a legend over our codes", "0,2,0,0\n4,1,1,0\n0,0,1,5", "1=path,2=buildable");
    }

    void sameMapHoweverItIsTyped() {
        QFETCH(QByteArray, text);
        QFETCH(QString, legend);
        QCOMPARE(errorOf([&] {
                     QCOMPARE(toLines(read(text, legend).tiles),
                              toLines(tilesOf(".X../S##./..#E")));
                 }),
                 QString());
    }

    void aWalledRowOfLettersIsNoComment() {
        const Level level = read("# the pond\n######\n#S..E#\n#ww..#\n# ww #\n######",
                                 "#=wall,S=start,E=end,w=water,other=field");
        QCOMPARE(toLines(level.tiles), toLines(tilesOf("WWWWWW/WS,,EW/Www,,W/W,ww,W/WWWWWW")));
    }

    void titleBecomesTheName() { QCOMPARE(read("Long ford;;\n4;2;5\n0;3;0").name, "Long ford"); }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("short first row", "0,0\n4,2,5\n0,3,0", ":1: this row has 2 cells");
        row("short spaced row", "0 3 0\n4 2\n0 2 5", ":2: this row has 2 cells");
        row("short literal row", "{{0,3,0},\n{4,2},\n{0,2,5}}", ":2: this row has 2 cells");
        row("typo in the first row", "oo,3,0\n4,2,5\n0,0,0", ":1: unknown symbols \"oo\"");
        row("level below a comment", "// Mine\n{\"format\": \"ravelin-level\"}",
            ":1: not valid JSON");
        row("code 1", "0,0\n1,13", ":2: unknown symbols \"1\", \"13\"");
        row("two arrays", "a = [[0,0,0],[0,0,0]]\nb = [[4,2,5],[0,0,0]]", ":2: a second array");
        row("cut short", "{{0,3,0},\n{4,2,5},\n{0,0,0}", "no partner");
        row("closed early", "{{0,3,0},{4,2,5}},\n{3,3,3}};", ":2: a bracket");
        row("gap", "{{0,3,,0},{4,2,5}}", "a comma too many");
        row("flat", "int m[2][3] = {0,3,0,4,2,5};", "where its rows end");
        row("empty", "\n\n", "no cells");
        row("binary", QByteArray("PK\3\4\0\0", 6), "not a text file");
        row("waves", "1,spawn,4,basic,1000", "--waves");
        row("too wide", QByteArray("0,").repeated(2049), "2048 × 2048");
        row("too tall", QByteArray("00\n").repeated(2049), ":2049: the map is past the limit");
        row("too deep", QByteArray(70, '[') + "1,2", "64");
    }

    void faultsAreNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { read(text); }), message);
    }

    void legendTakesAnySymbol() {
        Mapping mapping;
        mapping.readLegend(",=field,==wall, space=ground,other=rock");
        QCOMPARE(mapping.tileFor(","), Tile::Field);
        QCOMPARE(mapping.tileFor("="), Tile::Wall);
        QCOMPARE(mapping.tileFor("space"), Tile::Ground);
        QCOMPARE(mapping.tileFor("2"), Tile::Rock);
        VERIFY_CONTAINS(errorOf([&] { mapping.readLegend("a=road"); }), "ground, path");
    }

    void unknownEnemiesAreListedOrMapped() {
        const Scratch folder;
        LevelOptions options;
        options.wavesFile =
            folder.write("waves.txt", "1,spawn,1,Orc,1\n1,spawn,1,orc,1\n3,spawn,1,elf,1");
        const QString error = errorOf([&] { openLevel("mill-road", options); });
        VERIFY_CONTAINS(error, "waves.txt:1: unknown enemy \"orc\"");
        VERIFY_CONTAINS(error, "waves.txt:3: unknown enemy \"elf\"");
        options.mapping.readEnemies("ORC=heavy,elf=fast");
        const OpenedLevel opened = openLevel("mill-road", options);
        QCOMPARE(opened.scenario->wave(1).groups()[0].enemy, "heavy");
        VERIFY_CONTAINS(opened.warnings.join(' '), "wave 3 is played as wave 2");
    }

    void arrayExportsComeBackAndSayWhatTheyLeaveOut() {
        const Scratch folder;
        const Level level = openLevel("frosthollow").scenario->level();
        for (const char* name : {"a.csv", "a.tsv", "a.txt", "a.json", "a.cs", "a.py"}) {
            VERIFY_CONTAINS(exportLevel(folder.filePath(name), level), "town, waves");
            QVERIFY(openLevel(folder.filePath(name)).scenario->level().tiles == level.tiles);
        }
        LevelOptions options;
        options.wavesFile = folder.filePath("waves.txt");
        exportWaves(options.wavesFile, level.waves.waves);
        QVERIFY(openLevel("mill-road", options).scenario->level().waves == level.waves);
    }
};

RAVELIN_SUITE(ArraysTest)

} // namespace ravelin

#include "ArraysTest.moc"
