#include "tests/fuzz/Targets.h"

#include "model/base/NodeReader.h"
#include "model/exchange/ArrayReader.h"
#include "model/exchange/Export.h"
#include "model/exchange/TiledReader.h"
#include "model/exchange/TiledTree.h"
#include "model/exchange/TiledWriter.h"
#include "model/live/Progress.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"
#include "model/workshop/WaveTotals.h"
#include "tests/fixtures/Fixtures.h"
#include "tests/fuzz/Mutation.h"
#include "tests/fuzz/Seeds.h"

#include <QRegularExpression>

namespace ravelin::fuzz {
namespace {

/// Reading a shipped set takes longer than all the rest, so each is read once.
RuleSet rulesOf(const Level& level) {
    static std::map<QString, RuleSet> shipped;
    const auto* name = level.rules.as<QString>();
    if (name == nullptr) {
        return rulesFrom(level.rules);
    }
    if (!shipped.contains(*name)) {
        shipped.emplace(*name, rulesFrom(level.rules));
    }
    return shipped.at(*name);
}

void expectToComeBack(const Level& level) {
    expectNoRefusal([&] {
        const Level back = levelFrom(decodeJson(QString::fromUtf8(encodeJson(treeOf(level)))));
        expect(back.tiles == level.tiles && back.routes == level.routes && back.town == level.town,
               "a level's file holds its map");
    });
}

void runForeign(const ForeignMap& map, Attempt& attempt) {
    if (map.cells.values().size() > mostCells) {
        return;
    }
    Level level = map.level;
    level.tiles = map.tiles({});
    expectToComeBack(level);
    exerciseLevel(level, rulesOf(level), attempt);
}

void runTree(const QByteArray& file, Attempt& attempt) {
    Node tree = fixtures::fromBinary(file);
    if (tree["format"] == Node(QStringLiteral("ravelin-progress"))) {
        tree.take("format");
        tree.take("version");
        auto progress = fromNode<Progress>(tree);
        for (const Win& win : std::vector(progress.wins)) {
            progress.add(win);
        }
        return;
    }
    fromNode<SaveSummary>(tree["summary"]);
    exerciseSave(timelineFrom(std::move(tree)), attempt);
}

void runLevel(const QByteArray& file, Attempt& attempt) {
    const Level level = levelFrom(decodeJson(QString::fromUtf8(file)));
    const RuleSet rules = rulesOf(level);
    expectToComeBack(level);
    if (attempt.random.between(0, 7) == 0) {
        expectNoRefusal([&] {
            const ForeignMap back =
                readTiled(tiled::decode(QString::fromUtf8(encodeTmx(level))), {});
            expect(back.tiles({}) == level.tiles && back.level.routes == level.routes,
                   "a map comes back from Tiled's format");
        });
    }
    exerciseLevel(level, rules, attempt);
}

void runRules(const QByteArray& file, Attempt& attempt) {
    const RuleSet rules = rulesFrom(decodeJson(QString::fromUtf8(file)));
    totalsOf(rules.waves.waves, rules);
    exerciseLevel(attempt.random.pick(arenasFor(rules)), rules, attempt);
}

void runArray(const QByteArray& file, Attempt& attempt) {
    runForeign(readArray(QString::fromUtf8(file)), attempt);
}

void runWaveLines(const QByteArray& file, Attempt& attempt) {
    static const QRegularExpression formula(QStringLiteral(R"((^|[,;\t\r\n])[ "]*[=+@-])"));
    Level level = arenasFor(smallRules()).front();
    level.waves = readWaves(splitLines(QString::fromUtf8(file))).list;
    const QString exported = wavesText(level.waves);
    expect(!exported.contains(formula), "no exported field is a formula");
    expectNoRefusal([&] {
        expect(readWaves(splitLines(exported)).list == level.waves, "exported waves come back");
    });
    totalsOf(level.waves.waves, smallRules());
    exerciseLevel(level, smallRules(), attempt);
}

void runOrders(const QByteArray& file, Attempt& attempt) {
    const Script script = readScript(QString::fromUtf8(file), smallRules());
    exerciseLevel(attempt.random.pick(arenasFor(smallRules())), smallRules(), attempt, script);
}

/// Every file that a map names is looked for beside the seeds.
void confine(Node& node) {
    if (auto* list = node.as<Node::List>()) {
        std::ranges::for_each(*list, confine);
    } else if (auto* record = node.as<Node::Record>()) {
        for (auto& [name, child] : *record) {
            auto* path = child.as<QString>();
            if (path != nullptr && (name == "source" || name == "template")) {
                path->remove(u'/');
            }
            confine(child);
        }
    }
}

void runTiled(const QByteArray& file, Attempt& attempt) {
    Node tree = tiled::decode(QString::fromUtf8(file));
    confine(tree);
    runForeign(readTiled(tree, QDir(RAVELIN_SOURCE "/tests/fuzz/seeds")), attempt);
}

QByteArray mutatedTiled(const QByteArray& file, Random& random) {
    return file.startsWith('{') ? mutatedJson(file, random) : mutatedText(file, random);
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"tree", treeSeeds, mutatedBinary, runTree},
        Target{"level", levelSeeds, mutatedJson, runLevel},
        Target{"rules", rulesSeeds, mutatedJson, runRules},
        Target{"arrays", arraySeeds, mutatedText, runArray},
        Target{"waves", waveSeeds, mutatedText, runWaveLines},
        Target{"orders", orderSeeds, mutatedText, runOrders},
        Target{"tiled", tiledSeeds, mutatedTiled, runTiled},
    };
    return all;
}

} // namespace ravelin::fuzz
