// Other people's real files, which are not ours to ship. RAVELIN_SAMPLES names their folder.
#include "model/exchange/Opening.h"
#include "model/storage/Files.h"
#include "tests/runner/Suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QtEndian>

namespace ravelin {

class SamplesTest : public QObject {
    Q_OBJECT

    using Gids = std::map<std::pair<int, int>, qint64>;

    static QString sample(const QString& name) {
        return qEnvironmentVariable("RAVELIN_SAMPLES") + '/' + name;
    }

    static OpenedLevel withWaves(const QString& name, const QString& enemies = {}) {
        LevelOptions options;
        options.wavesFile = sample(name);
        options.mapping.readEnemies(enemies);
        return openLevel("mill-road", options);
    }

    static QMap<QString, std::int64_t> totals(const Scenario& scenario) {
        QMap<QString, std::int64_t> counts;
        for (const Wave& wave : scenario.level().waves.waves) {
            for (const Wave::Group& group : wave.groups()) {
                counts[group.enemy] += group.count;
            }
        }
        return counts;
    }

    /// Tiled keeps a layer packed as it was. This unpacks it apart from the reader under test.
    static QJsonArray unpacked(const QJsonValue& layer, const QJsonValue& data) {
        if (!data.isString()) {
            return data.toArray();
        }
        QByteArray bytes = QByteArray::fromBase64(data.toString().toLatin1());
        if (layer["compression"] == "zlib") {
            bytes = qUncompress(QByteArray::fromHex("00100000") + bytes);
        } else if (layer["compression"] == "gzip") {
            QProcess gzip;
            gzip.start("gzip", {"-d"});
            gzip.write(bytes);
            gzip.closeWriteChannel();
            gzip.waitForFinished();
            bytes = gzip.readAll();
        }
        QJsonArray gids;
        for (qsizetype at = 0; at < bytes.size(); at += 4) {
            gids << qint64{qFromLittleEndian<quint32>(bytes.constData() + at)};
        }
        return gids;
    }

    /// The topmost gids in what Tiled itself exports.
    static void gather(const QJsonValue& parent, Gids& gids) {
        for (const QJsonValue layer : parent["layers"].toArray()) {
            if (!layer["visible"].toBool()) {
                continue;
            }
            gather(layer, gids);
            for (const QJsonValue sheet : layer["chunks"].toArray() + layer) {
                const QJsonArray data = unpacked(layer, sheet["data"]);
                for (int index = 0; index < data.size(); ++index) {
                    const int width = sheet["width"].toInt();
                    if (const qint64 gid = data[index].toInteger() & 0x0fffffff; gid != 0) {
                        gids[{sheet["y"].toInt() + index / width,
                              sheet["x"].toInt() + index % width}] = gid;
                    }
                }
            }
        }
    }

    static Gids fromTheFirst(const Gids& gids) {
        Gids moved;
        for (const auto& [cell, gid] : gids) {
            moved[{cell.first - gids.begin()->first.first,
                   cell.second - gids.begin()->first.second}] = gid;
        }
        return moved;
    }

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("RAVELIN_SAMPLES")) {
            QSKIP("RAVELIN_SAMPLES is not set");
        }
    }

    void maps_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("blocked");
        QTest::addColumn<double>("length");
        QTest::newRow("shadow-defend/1.tmx") << QSize(32, 24) << 285 << 100.7;
        QTest::newRow("shadow-defend/2.tmx") << QSize(32, 24) << 279 << 90.9;
        QTest::newRow("bagel/2.tmx") << QSize(32, 24) << 285 << 92.8;
        QTest::newRow("bagel/gzip/1.tmx") << QSize(64, 48) << -1 << 68.1;
    }

    void maps() {
        QFETCH(int, blocked);
        const auto scenario = openLevel(sample(QTest::currentDataTag())).scenario;
        const Level& level = scenario->level();
        QVERIFY(scenario->isPlayable());
        QTEST(QSize(level.tiles.width(), level.tiles.height()), "size");
        QCOMPARE(level.routes.size(), 1U);
        QTEST(std::round(level.routes[0].length() * 10) / 10, "length");
        QVERIFY(blocked < 0 ||
                std::ranges::count_if(level.tiles.values(), std::not_fn(isBuildable)) == blocked);
    }

    void shadowDefendPlaysAsItIs() {
        const Series series = seriesOf(sample("shadow-defend"), {});
        const Route second = openLevel(series.sources[1]).scenario->level().routes[0];
        QVERIFY(second.points.front().x > second.points.back().x);
        const auto scenario = openLevel(series.sources[0], series.options).scenario;
        QCOMPARE(scenario->waveCount(), 7);
        QCOMPARE(
            totals(*scenario),
            (QMap<QString, std::int64_t>{
                {"slicer", 100}, {"superslicer", 55}, {"megaslicer", 25}, {"apexslicer", 11}}));
        QCOMPARE(scenario->wave(1).duration(), Millis{19'000});
        QCOMPARE(scenario->wave(2).duration(), Millis{20'750});
        QVERIFY(!scenario->level().tiles.contains(scenario->layout().starts[0].cell()));
        Match match(scenario, 1);
        QCOMPARE(play(match, {}).ticksOf(Event::Type::Leak)[0],
                 qFloor(scenario->level().routes[0].length() * 16));
    }

    void arrays() {
        LevelOptions options;
        for (const char* name : {"literal.txt", "spreadsheet.csv", "symbols.txt", "picture.txt"}) {
            options.mapping.readLegend(name == QByteArray("symbols.txt")
                                           ? "E=start,C=end,#=path,O=buildable,other=ground"
                                           : "");
            const auto scenario = openLevel(sample("typed/") + name, options).scenario;
            QCOMPARE(toLines(scenario->level().tiles), toLines(tilesOf(".X..X./S##.../.X###E")));
            QCOMPARE(scenario->layout().field.cost({0, 1}), 60);
        }
        options.mapping.readLegend("*=start,@=end,0=buildable,other=path");
        const auto arrows = openLevel(sample("typed/arrows.csv"), options).scenario;
        QVERIFY(arrows->isPlayable() && arrows->level().tiles.bounds() == (CellRect{0, 0, 15, 10}));
        VERIFY_CONTAINS(errorOf([] { openLevel(sample("typed/short-row.csv")); }),
                        "short-row.csv:2:");
    }

    void waves() {
        QCOMPARE(errorOf([] { withWaves("bagel/waves.txt"); }).count("soldier"), 4);
        const auto mapped =
            withWaves("bagel/waves.txt",
                      "soldier=basic,supersoldier=fast,megasoldier=heavy,apexsoldier=tank")
                .scenario;
        QCOMPARE(mapped->waveCount(), 15);
        QCOMPARE(totals(*mapped), (QMap<QString, std::int64_t>{
                                      {"basic", 220}, {"fast", 297}, {"heavy", 97}, {"tank", 14}}));
        const auto sheet = withWaves("typed/waves-spreadsheet.csv").scenario;
        QCOMPARE(totals(*sheet), (QMap<QString, std::int64_t>{{"basic", 4}, {"fast", 3}}));
        QCOMPARE(sheet->wave(1).duration(), Millis{3000});
        QCOMPARE(sheet->wave(2).duration(), Millis{4500});
        const OpenedLevel gap = withWaves("typed/waves-gap.txt");
        QVERIFY(gap.scenario->waveCount() == 2 && gap.warnings.size() == 1);
        const QString slips = errorOf([] { withWaves("typed/waves-slips.txt"); });
        QVERIFY(slips.contains(":2:") && slips.contains(":3:") && !slips.contains(":1:"));
    }

    void tiledMapsHaveTheGidsThatTiledExports() {
        const Scratch folder;
        int refused = 0;
        for (QDirIterator files(sample("tiled"), {"*.tmx", "*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            std::optional<Import> import;
            if (const QString error = errorOf([&] { import = Import::ofFile(path, {}); });
                !error.isEmpty()) {
                VERIFY_CONTAINS(error, QRegularExpression("isometric|staggered|hexagonal"));
                ++refused;
                continue;
            }
            QCOMPARE(QProcess::execute("tiled",
                                       {"--export-map", "json", path, folder.filePath("out.json")}),
                     0);
            Gids theirs;
            gather(QJsonDocument::fromJson(readFile(folder.filePath("out.json"))).object(), theirs);
            Gids ours;
            const ForeignMap& map = import->map();
            map.cells.bounds().forEach([&](Cell cell) {
                if (const qint64 gid = map.symbols[map.cells[cell]].text.toLongLong(); gid != 0) {
                    ours[{cell.y, cell.x}] = gid;
                }
            });
            QVERIFY2(fromTheFirst(ours) == fromTheFirst(theirs), qPrintable(path));
        }
        QCOMPARE(refused, 6);
    }
};

RAVELIN_SUITE(SamplesTest)

} // namespace ravelin

#include "SamplesTest.moc"
