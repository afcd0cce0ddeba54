// Each limit at its value and just past it, in the real ravelin-cli with its memory and time
// capped. The rows that take seconds and gigabytes run only when RAVELIN_LARGE is set.
#include "model/game/Capacity.h"
#include "model/storage/SaveFile.h"
#include "model/storage/Zlib.h"
#include "tests/runner/CliRun.h"

#include <ranges>

namespace ravelin {

class LimitsTest : public QObject {
    Q_OBJECT

    struct Limit {
        const char* name;
        qint64 most;
        /// Part of the refusal.
        QString named;
        /// The last word is the file, which holds `contents(most)` and then `contents(most + 1)`.
        QString command;
        std::function<QByteArray(qint64)> contents;
        bool isLarge = false;
    };

    static bool wantsLarge() { return qEnvironmentVariableIsSet("RAVELIN_LARGE"); }

    static QStringList capped(bool isLarge) {
        const qint64 bytes = qint64{isLarge ? 4096 : 256} << 20;
        // The address sanitizer reserves terabytes.
        const QString memory =
            __has_feature(address_sanitizer) ? "unlimited" : QString::number(bytes);
        return {"prlimit", isLarge ? "--cpu=60" : "--cpu=10", "--data=" + memory};
    }

    static QByteArray csvOf(qint64 width, qint64 height) {
        return "4,5" + QByteArray(",0").repeated(width - 2) +
               ("\n0" + QByteArray(",0").repeated(width - 1)).repeated(height - 1);
    }

    static QByteArray levelWith(const QByteArray& fields) {
        return R"({"tiles": ["4,5"])" + fields + '}';
    }

    static QByteArray tmxOf(qint64 width, qint64 height, const QByteArray& body) {
        return QString(R"(<map orientation="orthogonal" tilewidth="1" tileheight="1" )"
                       R"(width="%1" height="%2">)")
                   .arg(width)
                   .arg(height)
                   .toUtf8() +
               body + "</map>";
    }

    /// Of 7 values, and `extra`.
    static QByteArray tmjWith(const QByteArray& extra) {
        return R"({"type": "map", "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1,)"
               R"("width": 1, "height": 1, "extra": )" +
               extra + '}';
    }

    static QByteArray numbered(const QString& pattern, qint64 count, qint64 first = 1) {
        QByteArray text;
        for (qint64 number = first; number < first + count; ++number) {
            text += pattern.arg(number).toUtf8();
        }
        return text;
    }

    static QByteArray layersOf(qint64 count) {
        const QByteArray gids(qsizetype{4} * limits::mapSide * limits::mapSide, '\0');
        const QByteArray layer =
            R"(<layer width="2048" height="2048"><data encoding="base64" compression="zlib">)" +
            deflated(gids).toBase64() + "</data></layer>";
        return tmxOf(limits::mapSide, limits::mapSide, layer.repeated(count));
    }

    static QByteArray gidsOf(qint64 count) {
        constexpr int side = 256;
        return tmxOf(side, side,
                     R"(<layer width="256" height="256"><data>)" + numbered("%1,", count) +
                         QByteArray("1,").repeated(side * side - count) + "</data></layer>");
    }

    static QByteArray routesOf(qint64 count) {
        const QByteArray route = R"({"points": [{"x": -4000, "y": 0}, {"x": 4000, "y": 0}]})";
        return levelWith(R"(, "routes": [)" + QByteArrayList(count, route).join(',') + ']');
    }

    static std::vector<Limit> allLimits() {
        const QString waves = "check mill-road --waves a.txt";
        const auto nested = [](const char* open, const char* inner, const char* close,
                               qint64 depth) {
            return QByteArray(open).repeated(depth) + inner + QByteArray(close).repeated(depth);
        };
        return {
            {"array width", 2048, "2048", "check a.csv",
             [](qint64 size) { return csvOf(size, 2); }},
            {"array height", 2048, "2048", "check a.csv",
             [](qint64 size) { return csvOf(2, size); }},
            {"level height", 2048, "2048", "check a.ravelin",
             [](qint64 size) {
                 return R"({"tiles": ["4,5")" + QByteArray(R"(,"0,0")").repeated(size - 1) + "]}";
             }},
            {"Tiled width", 2048, "2048", "check a.tmx",
             [](qint64 size) { return tmxOf(size, 1, {}); }},
            {"whole map", 2048, "2048", "check a.csv",
             [](qint64 size) { return csvOf(size, size); }},
            {"waves", 10'000, "10000", waves,
             [](qint64 count) { return numbered("%1,delay,1\n", count); }},
            {"waves from 0", 10'000, "10000", waves,
             [](qint64 count) { return numbered("%1,delay,1\n", count, 0); }},
            {"enemies in a spawn", 1'000'000, "1000000", waves,
             [](qint64 count) { return numbered("1,spawn,%1,basic,0", 1, count); }},
            {"enemies in a wave", 1'000'000, "1000000", waves,
             [](qint64 count) {
                 return numbered("1,spawn,1,fast,0\n1,spawn,%1,basic,0", 1, count - 1);
             }},
            {"JSON nesting", 64, "64", "check a.tmj",
             [=](qint64 depth) { return tmjWith(nested("[", "", "]", depth - 1)); }},
            {"XML nesting", 64, "64", "check a.tmx",
             [=](qint64 depth) {
                 return tmxOf(1, 1, nested("<group>", "", "</group>", depth - 1));
             }},
            {"array nesting", 64, "64", "check a.txt",
             [=](qint64 depth) { return nested("[", "[4,5],[0,0]", "]", depth - 1); }},
            {"lines", 5'000'000, "5000000", waves,
             [](qint64 count) { return QByteArray(count - 1, '\n') + "1,delay,1"; }},
            {"gids", 65'535, "65535", "check --legend other=rock a.tmx", gidsOf},
            {"routes", 1250, "10000000", "check a.ravelin", routesOf},
            {"file", 256 << 20, "256 MiB", "check a.ravelin",
             [](qint64 size) { return levelWith({}).leftJustified(size, ' '); }, true},
            {"values", 20'000'000, "20000000", "check a.tmj",
             [](qint64 count) {
                 return tmjWith('[' + QByteArray("0,").repeated(count - 9) + "0]");
             },
             true},
            {"Tiled layers", 64, "268435456", "check a.tmx", layersOf, true},
            {"a wave at once", 1'000'000, "1000000",
             "simulate mill-road --until 3 --save a.rvsave --waves a.txt",
             [](qint64 count) { return numbered("1,spawn,%1,basic,0", 1, count); }, true},
        };
    }

private slots:
    void holdsAtItsValueAndIsNamedPastIt_data() {
        QTest::addColumn<int>("row");
        for (const auto& [row, limit] : std::views::enumerate(allLimits())) {
            if (!limit.isLarge || wantsLarge()) {
                QTest::newRow(limit.name) << static_cast<int>(row);
            }
        }
    }

    void holdsAtItsValueAndIsNamedPastIt() {
        QFETCH(int, row);
        const Limit limit = allLimits()[row];
        const Scratch folder;
        const auto runWith = [&](qint64 size) {
            // The game's own writer would refuse a file past the limit.
            QFile file(folder.filePath(limit.command.section(u' ', -1)));
            const bool isWritten =
                file.open(QIODevice::WriteOnly) && file.write(limit.contents(size)) > 0;
            file.close();
            return CliRun(folder, isWritten ? limit.command : QString(), capped(limit.isLarge));
        };
        const CliRun within = runWith(limit.most);
        // 1 is for a level that was read, but is unplayable.
        QVERIFY2(within.exit == 0 || within.exit == 1, qPrintable(within.errors));
        const CliRun past = runWith(limit.most + 1);
        QCOMPARE(past.exit, 2);
        VERIFY_CONTAINS(past.errors, limit.named);
    }

    void ruleSetsExtendEachOtherSixtyFourDeep() {
        const Scratch folder;
        folder.write("1.json", R"({"extends": "slicer"})");
        for (int depth = 2; depth <= limits::nesting + 1; ++depth) {
            folder.write(QString("%1.json").arg(depth),
                         numbered(R"({"extends": "%1.json"})", 1, depth - 1));
        }
        folder.write("a.csv", csvOf(2, 2));
        QCOMPARE(CliRun(folder, "check a.csv --rules 64.json", capped(false)).exit, 0);
        VERIFY_CONTAINS(CliRun(folder, "check a.csv --rules 65.json", capped(false)).errors,
                        "64 deep");
    }

    void valuesAreCountedBeforeTheyTakeMemory() {
        const Scratch folder;
        const QByteArray nest = QByteArray(50, '[') + QByteArray(50, ']') + ',';
        folder.write("a.tmj", tmjWith('[' + nest.repeated(400'000) + "0]"));
        folder.write(
            "a.tmx",
            tmxOf(1, 1, R"(<polyline points=")" + QByteArray("0 ").repeated(7'000'000) + R"("/>)"));
        for (const char* command : {"check a.tmj", "check a.tmx"}) {
            VERIFY_CONTAINS(CliRun(folder, command, capped(false)).errors, "20000000");
        }
    }

    void aBoardFullOfEnemiesTakesNoMoreAndStillSaves() {
        if (!wantsLarge()) {
            QSKIP("RAVELIN_LARGE is not set");
        }
        const Scratch folder;
        folder.write("a.txt", numbered("%1,spawn,1000000,carrier,0\n", 9));
        folder.write("a.json", R"({"extends": "standard", "pacing": {"countdownMs": 0}, "enemies": [
            {"id": "carrier", "cargo": {"drops": {"count": 1000}, "everyMs": 1, "times": 9}}]})");
        const CliRun run(
            folder, "simulate mill-road --waves a.txt --rules a.json --until 9 --save a.rvsave",
            capped(true));
        QVERIFY2(run.exit == 0, qPrintable(run.errors));
        QCOMPARE(loadGame(folder.filePath("a.rvsave")).state().enemies.size(), capacity::enemies);
    }
};

RAVELIN_SUITE(LimitsTest)

} // namespace ravelin

#include "LimitsTest.moc"
