// The two encodings, migrations, and what becomes of a damaged save or level.
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/SaveFolder.h"
#include "tests/model/Numbers.h"
#include "tests/runner/Suite.h"

#include <rapidcheck.h>

namespace ravelin {

class StorageTest : public QObject {
    Q_OBJECT

    static Node anyNode(Random& random, int depth) {
        const std::array texts{QString(), QString("a \"b\"\\\n\t"), QString("é漢😀"),
                               QString("[{,:")};
        switch (random.between(0, depth > 0 ? 6 : 4)) {
        case 0:
            return {};
        case 1:
            return Node(random.between(0, 1) == 1);
        case 2:
            return Node(static_cast<std::int64_t>(random.next()) >> random.between(0, 63));
        case 3:
            return Node(random.between(-999, 999) + 0.125);
        case 4:
            return Node(random.pick(texts));
        case 5: {
            Node::List list(random.between(0, 5));
            std::ranges::generate(list, [&] { return anyNode(random, depth - 1); });
            return Node(list);
        }
        default: {
            Node record(Node::Record{});
            for (int count = random.between(0, 5); count > 0; --count) {
                record.set(random.pick(texts).toStdString(), anyNode(random, depth - 1));
            }
            return record;
        }
        }
    }

private slots:
    void bothEncodingsKeepAnyTree() {
        QVERIFY(rc::check([](int seed) {
            Random random(seed);
            const Node tree(Node::Record{{"z", anyNode(random, 4)}, {"a", anyNode(random, 4)}});
            RC_ASSERT(fromBinary(encodeBinary(tree)) == tree);
            RC_ASSERT(decodeJson(encodeJson(tree)) == tree);
        }));
    }

    void anyDamageToASaveIsNoticed() {
        const QByteArray good = encodeBinary(treeOf(playedUntil("mill-road", Ticks{9000})));
        QVERIFY(rc::check([&] {
            const auto at = *rc::gen::resize(
                100, rc::gen::inRange<qsizetype>(0, *rc::gen::element<qsizetype>(90, good.size())));
            QByteArray flipped = good;
            flipped[at] = static_cast<char>(flipped[at] ^ (1 << *rc::gen::inRange(0, 8)));
            for (const QByteArray& bad : {flipped, good.left(at), good + 'x'}) {
                RC_ASSERT(errorOf([&] { timelineFrom(fromBinary(bad)); }).contains("damaged"));
            }
        }));
    }

    void aStateThatLoadsIsSafeToRun() {
        for (const char* id : {"frosthollow", "cinder-keep", "serpent-dunes"}) {
            const Node good = treeOf(playedUntil(id, Ticks{5000}));
            QVERIFY(rc::check([&](int seed) {
                Random random(seed);
                Node tree = good;
                const std::vector<Node*> numbers = numbersIn(*tree.find("state"));
                *random.pick(numbers) = Node(random.pick(
                    std::array<std::int64_t, 7>{-4096, -1, 0, 7, 2047, 99'999, limits::total}));
                std::optional<Timeline> match;
                const QString error = errorOf([&] { match = timelineFrom(tree); });
                RC_ASSERT(match.has_value() == error.isEmpty());
                for (int ticks = 0; match && ticks < 60; ++ticks) {
                    match->tick();
                }
            }));
        }
    }

    void nestingHasALimit() {
        const auto nested = [](int depth) { return QString(depth, '[') + QString(depth, ']'); };
        QVERIFY(errorOf([&] { decodeJson(nested(64)); }).isEmpty());
        VERIFY_CONTAINS(errorOf([&] { decodeJson(nested(65)); }), "64");
        VERIFY_CONTAINS(errorOf([&] { decodeJson(nested(5000)); }), "64");
        VERIFY_CONTAINS(errorOf([&] {
                            fromBinary(
                                encodeBinary(Node(Node::Record{{"a", decodeJson(nested(64))}})));
                        }),
                        "64");
    }

    void oldVersionsMigrateAndNewerOnesAreRefused() {
        const Format first{"toy", {}};
        const Format third{"toy",
                           {[](Node& tree) { tree.set("b", tree.take("a")); },
                            [](Node& tree) { tree.set("c", tree.take("b")); }}};
        const Node content = decodeJson(R"({"a": 1})");
        QVERIFY(third.open(first.stamp(content)) == decodeJson(R"({"c": 1})"));
        QVERIFY(third.open(third.stamp(content)) == content);
        VERIFY_CONTAINS(errorOf([&] { first.open(third.stamp(content)); }), "newer release");
        VERIFY_CONTAINS(errorOf([&] { Format{"other", {}}.open(first.stamp(content)); }),
                        "\"toy\"");
    }

    void shippedLevelsAreWrittenAsTheyAreRead() {
        for (const ShippedLevel& shipped : shippedLevels()) {
            QCOMPARE(encodeJson(treeOf(loadLevel(shipped.path()))), readFile(shipped.path()));
        }
    }

    void levelMistakesNameTheirLine_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << QByteArray("{\n\"name\": \"a\"\n\"tiles\": []}")
                                << ":3: not valid JSON";
        QTest::newRow("short row")
            << QByteArray("{\"tiles\": [\n\"0,0\",\n\"0\"]}") << ":3: this row has 1 cells";
        QTest::newRow("code") << QByteArray("{\"tiles\": [\n\"0,1\"]}") << ":2: \"1\" in column 2";
        QTest::newRow("field") << QByteArray("{\"tiles\": [\"0\"],\n\"mony\": 1}")
                               << ":2: unknown field \"mony\"";
        QTest::newRow("twice") << QByteArray("{\"name\": \"a\",\n\"name\": \"b\"}")
                               << ":2: the field \"name\" is given twice";
        QTest::newRow("wave") << QByteArray("{\"tiles\": [\"0\"], \"waves\": [\n\"1,delay\"]}")
                              << ":2: a delay";
        QTest::newRow("size") << "{\"tiles\": [\"" + QByteArray("0,").repeated(2049) + "\"]}"
                              << "2048 × 2048";
    }

    void levelMistakesNameTheirLine() {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        const Scratch folder;
        const QString path = folder.write("a.ravelin", json);
        VERIFY_CONTAINS(errorOf([&] { loadLevel(path); }), message);
        VERIFY_CONTAINS(errorOf([&] { loadLevel(path); }), path);
    }

    void onlyRegularFilesWithinTheLimitAreRead() {
        const Scratch folder;
        VERIFY_CONTAINS(errorOf([&] { readFile(folder.path()); }), "not a regular file");
        QVERIFY(QFile::resize(folder.write("huge", {}), limits::fileBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { readFile(folder.filePath("huge")); }), "256 MiB");
    }

    void aSavesNameDoesNotChooseItsPath() {
        const Scratch folder;
        const SaveFolder saves(folder.filePath("saves"));
        for (int copy = 0; copy < 2; ++copy) {
            saves.save(SaveFolder::Slot::New, Timeline(shippedMatch("mill-road")), "../../<b>x",
                       {});
        }
        QCOMPARE(saves.entries().size(), 2U);
        QCOMPARE(loadSummary(saves.entries()[0].path).name, "../../<b>x");
    }
};

RAVELIN_SUITE(StorageTest)

} // namespace ravelin

#include "StorageTest.moc"
