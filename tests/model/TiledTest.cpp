// Tiled's maps, in and out. Some tests run the real Tiled.
#include "model/exchange/Export.h"
#include "model/exchange/Opening.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "tests/runner/Suite.h"

#include <QProcess>

#include <zlib.h>
#include <zstd.h>

namespace ravelin {

class TiledTest : public QObject {
    Q_OBJECT

    static constexpr const char* typed =
        R"(<tileset firstgid="1"><tile id="0" type="start"/><tile id="1" class="Path"/><tile id="2" type="end"/></tileset>)";

    static QByteArray tmx(const QByteArray& body,
                          const QByteArray& size = R"(width="3" height="2")") {
        return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + size + ">\n" +
               body + "</map>";
    }

    static QByteArray layer(const QByteArray& data,
                            const QByteArray& encoding = R"(encoding="csv")") {
        return R"(<layer width="3" height="2"><data )" + encoding + ">\n" + data +
               "</data></layer>";
    }

    static QByteArray packed(const QByteArray& bytes, const QByteArray& compression) {
        QByteArray out(bytes.size() + 100, '\0');
        if (compression == "zstd") {
            out.resize(static_cast<qsizetype>(
                ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1)));
            return out;
        }
        QByteArray in = bytes;
        z_stream stream{};
        deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8,
                     Z_DEFAULT_STRATEGY);
        stream.next_in = reinterpret_cast<Bytef*>(in.data());
        stream.avail_in = in.size();
        stream.next_out = reinterpret_cast<Bytef*>(out.data());
        stream.avail_out = out.size();
        deflate(&stream, Z_FINISH);
        deflateEnd(&stream);
        return out.left(static_cast<qsizetype>(stream.total_out));
    }

    static QByteArray base64Layer(const QByteArray& bytes, const QByteArray& compression) {
        return layer(bytes.toBase64(), "encoding='base64' compression='" + compression + "'");
    }

    static QByteArray rawGids() {
        return QByteArray::fromHex("01000000 020000f0 03000000 00000000 00000000 02000000");
    }

    Level read(const QByteArray& text, const QString& legend = {}) const {
        LevelOptions options;
        options.mapping.readLegend(legend);
        return Import::ofFile(m_folder.write(text.startsWith('<') ? "map.tmx" : "map.json", text),
                              options)
            .finish(options.mapping);
    }

    Scratch m_folder;

private slots:
    void initTestCase() {
        m_folder.write("set.tsx",
                       R"(<tileset><tile id="0" type="path"/><tile id="1" type="end"/></tileset>)");
        m_folder.write(
            "way.tx",
            R"(<template><object rotation="90"><polyline points="0,0 16,0"/></object></template>)");
    }

    void sameMapInEveryForm_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("csv with flags") << tmx(typed + layer("1,4026531842,3,\n0,0,2"));
        QTest::newRow("xml") << tmx(
            typed +
            layer(R"(<tile gid="1"/><tile gid="2"/><tile gid="3"/><tile/><tile/><tile gid="2"/>)",
                  ""));
        QTest::newRow("base64") << tmx(typed + base64Layer(rawGids(), ""));
        for (const char* compression : {"zlib", "gzip", "zstd"}) {
            QTest::newRow(compression)
                << tmx(typed + base64Layer(packed(rawGids(), compression), compression));
        }
        QTest::newRow("two tilesets") << tmx(
            R"(<tileset firstgid="1"><tile id="0" type="start"/></tileset><tileset firstgid="9" source="set.tsx"/>)" +
            layer("1,9,10,0,0,9"));
        QTest::newRow("layers") << tmx(typed + layer("2,2,2,0,0,0") + R"(<group offsetx="32">)" +
                                       layer("3,0,0,2,0,0") + "</group>" + layer("1,0,0,0,0,0") +
                                       R"(<group visible="0">)" + layer("3,3,3,3,3,3") +
                                       "</group>");
        QTest::newRow("infinite") << tmx(QByteArray(typed) + R"(<layer><data encoding="csv">
            <chunk x="-4" y="-1" width="4" height="1">0,0,1,2</chunk><chunk x="0" y="-1" width="2" height="2">3,0,2,0</chunk></data></layer>)",
                                         R"(infinite="1" width="30" height="20")");
        QTest::newRow("json") << QByteArray(
            R"({"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8,
            "tileheight": 8, "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "class": "start"}]}, {"firstgid": 2, "source": "set.tsx"}],
            "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [1, 2147483650, 3, 0, 0, 2]}]})");
    }

    void sameMapInEveryForm() {
        QFETCH(QByteArray, text);
        QCOMPARE(errorOf([&] { QCOMPARE(toLines(read(text).tiles), toLines(tilesOf("S#E/..#"))); }),
                 QString());
    }

    void meaningComesFromLegendThenTypeThenBlocked() {
        const auto tile = [](const char* id, const char* blocked, const char* type = "") {
            return QString(
                       R"(<tile id="%1" type="%3"><properties><property name="blocked" value="%2"/></properties></tile>)")
                .arg(id, blocked, type)
                .toUtf8();
        };
        const QByteArray route =
            R"(<objectgroup><object x="-8" y="8"><polyline points="0,0 16,0"/></object></objectgroup>)";
        const QByteArray map =
            tmx(R"(<tileset firstgid="1">)" + tile("0", "true") + tile("1", "false") +
                tile("2", "true", "water") + "</tileset>" + layer("1,2,1,1,3,4") + route);
        QCOMPARE(toLines(read(map).tiles), toLines(tilesOf("#,./#w,")));
        QCOMPARE(toLines(read(map, "3=lava,4=mud").tiles), toLines(tilesOf("#,./#Lm")));
        QCOMPARE(toLines(read(tmx(layer("7,7,7,8,8,8") + route)).tiles),
                 toLines(tilesOf("#,,/,,,")));
    }

    void objectsFollowOffsetsRotationAndTemplates() {
        const Level level = read(tmx(typed + layer("1,2,3,0,0,0") + R"(<objectgroup offsetx="16">
            <object template="way.tx" x="8" y="8"/><object visible="0"><polyline points="0,0 9,9"/></object></objectgroup>)"));
        QCOMPARE(level.routes, std::vector{routeThrough({{1, 0}, {1, 1}})});
    }

    void missingTilesetIsNamedUnlessTheLegendCoversIt() {
        const QByteArray map =
            tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + layer("1,2,3,0,0,0"));
        VERIFY_CONTAINS(errorOf([&] { read(map); }), "gone.tsx: no such file");
        QCOMPARE(toLines(read(map, "1=start,2=path,3=end").tiles), toLines(tilesOf("S#E/...")));
    }

    void badFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut zlib") << tmx(base64Layer(packed(rawGids(), "zlib").chopped(6), "zlib"))
                                  << ":2: the layer's data is damaged";
        for (const char* compression : {"zlib", "zstd"}) {
            QTest::newRow(compression)
                << tmx(base64Layer(packed(QByteArray(1 << 24, '\0'), compression), compression))
                << "not the 6 tiles";
        }
        QTest::newRow("huge") << tmx({}, R"(width="100000" height="100000")")
                              << ":1: the map is past the limit of 2048";
        QTest::newRow("far chunks")
            << tmx(R"(<layer><data encoding="csv"><chunk x="-9000" y="0" width="1" height="1">1</chunk>
            <chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>)",
                   R"(infinite="1")")
            << "2048";
        QTest::newRow("gid past 32 bits")
            << tmx(layer("1,1,1,\n1,1,4294967298")) << ":4: a gid must be";
        QTest::newRow("short") << tmx(layer("1,1,1")) << "not the 6 tiles";
        QTest::newRow("no meaning") << tmx(layer("5,5,6,0,0,0")) << "unknown gids 5, 6";
        QTest::newRow("before any tileset")
            << tmx(R"(<tileset firstgid="9"/>)" + layer("5,5,5,0,0,0")) << "unknown gids 5";
        QTest::newRow("cut xml") << tmx(layer("1")).chopped(9) << "not valid XML";
        QTest::newRow("deep") << tmx(QByteArray("<group>").repeated(80)) << "64";
        QTest::newRow("template") << tmx(R"(<objectgroup><object template="."/></objectgroup>)")
                                  << "not a regular file";
        for (const char* orientation : {"isometric", "staggered", "hexagonal"}) {
            QTest::newRow(orientation) << tmx({}).replace("orthogonal", orientation) << orientation;
        }
    }

    void badFilesAreRefused() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { read(text); }), message);
    }

    void aLayerIsNotInflatedPastItsSize() {
        // Only a reader that went on to the end would find that the stream is cut short.
        const QByteArray bomb = qCompress(QByteArray(1 << 24, '\0')).sliced(4).chopped(9);
        VERIFY_CONTAINS(errorOf([&] { read(tmx(base64Layer(bomb, "zlib"))); }), "not the 6 tiles");
    }

    void levelsComeBackFromTheRealTiledWhole() {
        std::vector<Level> levels;
        for (const ShippedLevel& shipped : shippedLevels()) {
            levels.push_back(loadLevel(shipped.path()));
        }
        Level& odd = levels.emplace_back(levelOf("S#E/XwW", "1,spawn,2,basic,5,1"));
        odd.name = "<b>\"é\" & 漢";
        odd.description = "two\nlines";
        odd.rules = treeOf(rulesWith(R"("money": 7)"));
        odd.towers = std::vector<QString>{};
        odd.lives = Lives{3};
        odd.routes = {{{{Fixed{-123'457}, Fixed{98'765'431}}, {Fixed{1}, Fixed{2}}}}};
        for (const Level& level : levels) {
            for (const auto& [ours, theirs] :
                 {std::pair{"a.tmx", "b.tmx"}, {"a.tmx", "b.json"}, {"a.tmj", "b.tmx"}}) {
                exportLevel(m_folder.filePath(ours), level);
                QCOMPARE(QProcess::execute("tiled",
                                           {"--export-map", QFileInfo(theirs).suffix(),
                                            m_folder.filePath(ours), m_folder.filePath(theirs)}),
                         0);
                QCOMPARE(encodeJson(treeOf(openLevel(m_folder.filePath(theirs)).scenario->level())),
                         encodeJson(treeOf(level)));
            }
        }
    }

    void tiledShowsOurTiles() {
        for (const char* name : {"seen.tmx", "seen.tmj"}) {
            exportLevel(m_folder.filePath(name), levelOf("wL"));
            QCOMPARE(QProcess::execute("tmxrasterizer",
                                       {m_folder.filePath(name), m_folder.filePath("seen.png")}),
                     0);
            const QImage picture(m_folder.filePath("seen.png"));
            QCOMPARE(picture.pixelColor(5, 3), QColor("#3f97c6"));
            QCOMPARE(picture.pixelColor(37, 3), QColor("#e4522a"));
        }
    }

    void folderIsPlayedInOrderUnderTheSlicerRules() {
        const Scratch folder;
        for (const char* name : {"10.tmx", "2.tmx", "1.tmx", "notes.tmx", "waves.txt"}) {
            folder.write(name, "x");
        }
        const Series series = seriesOf(folder.path(), {});
        QCOMPARE(series.sources, (QStringList{folder.filePath("1.tmx"), folder.filePath("2.tmx"),
                                              folder.filePath("10.tmx")}));
        QCOMPARE(series.options.wavesFile, folder.filePath("waves.txt"));
        QCOMPARE(series.options.rules, "slicer");
    }
};

RAVELIN_SUITE(TiledTest)

} // namespace ravelin

#include "TiledTest.moc"
