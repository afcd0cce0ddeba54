#include "tests/fuzz/Seeds.h"

#include "model/exchange/Export.h"
#include "model/exchange/TiledWriter.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "model/storage/Json.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"
#include "tests/fixtures/Fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ravelin::fuzz {
namespace {

const QString ownSeeds = QStringLiteral(RAVELIN_SOURCE "/tests/fuzz/seeds");

QByteArrayList filesIn(const QStringList& folders, const QStringList& patterns) {
    constexpr qint64 largest = 20'000;
    QByteArrayList files;
    for (const QString& folder : folders) {
        for (QDirIterator next(folder, patterns, QDir::Files, QDirIterator::Subdirectories);
             next.hasNext();) {
            if (const QFileInfo file = next.nextFileInfo(); file.size() <= largest) {
                files << readFile(file.filePath());
            }
        }
    }
    return files;
}

std::vector<Level> seedLevels() {
    std::vector<Level> levels = arenasFor(loadRules("standard"));
    for (const char* id : {"sheepfold", "frosthollow", "cinder-keep", "skaters-eight"}) {
        levels.push_back(loadLevel(ShippedLevel{id}.path()));
    }
    return levels;
}

} // namespace

const RuleSet& smallRules() {
    static const RuleSet rules = loadRules(ownSeeds + "/small.rules.json");
    return rules;
}

std::vector<Level> arenasFor(const RuleSet& rules) {
    Level road = fixtures::levelOf("S,m,E/,XLX,/,,w,,", "1,delay,0");
    road.money = Money{limits::amount};
    for (const EnemyKind& kind : rules.enemies) {
        road.waves.waves[0].events.push_back({WaveEvent::Type::Spawn, 2, kind.id, Millis{10}});
    }
    Level siege = road;
    siege.mode = Mode::Siege;
    Level town = road;
    town.town = Town{{4, 2, 1, 1}, 1};
    road.routes = {routeThrough({{-1, 2}, {2, 2}, {4, 0}})};
    return {road, town, siege};
}

QByteArrayList treeSeeds() {
    QByteArrayList files = filesIn({fixtures::dataPath({})}, {"*.rvsave", "*.rvprogress"});
    const Script script = readScript(readText(ownSeeds + "/arena.orders"), smallRules());
    for (const Level& level : arenasFor(smallRules())) {
        Timeline timeline(fixtures::matchOf(level, smallRules(), 1, Difficulty::Hard));
        for (const int tick : {8, 25, 70}) {
            playScript(timeline, script, Ticks{tick});
            files << encodeBinary(treeOf(timeline));
        }
        files << encodeBinary(treeOf(Timeline(timeline.match())));
    }
    return files;
}

QByteArrayList levelSeeds() {
    QByteArrayList files = filesIn({":/levels", fixtures::dataPath({})}, {"*.ravelin"});
    for (const Level& level : arenasFor(loadRules("standard"))) {
        files << encodeJson(treeOf(level));
    }
    return files;
}

QByteArrayList rulesSeeds() {
    return filesIn({":/rules", ownSeeds, fixtures::dataPath({})}, {"*.rules.json"});
}

QByteArrayList arraySeeds() {
    QByteArrayList files = filesIn({ownSeeds}, {"*.txt", "*.csv"});
    for (const Level& level : seedLevels()) {
        for (const ArrayStyle style :
             {ArrayStyle::Commas, ArrayStyle::Tabs, ArrayStyle::Braces, ArrayStyle::Brackets}) {
            files << arrayText(level.tiles, style).toUtf8();
        }
    }
    return files;
}

QByteArrayList waveSeeds() {
    QByteArrayList files = filesIn({ownSeeds}, {"*.waves"});
    for (const Level& level : seedLevels()) {
        files << wavesText(level.waves).toUtf8();
    }
    return files;
}

QByteArrayList orderSeeds() {
    return filesIn({ownSeeds, fixtures::dataPath({})}, {"*.orders"});
}

QByteArrayList tiledSeeds() {
    static const QRegularExpression picture(QStringLiteral("(?s)<image.*?</image>"));
    QByteArrayList files = filesIn({ownSeeds}, {"*.tmx", "*.tmj"});
    for (const Level& level : seedLevels()) {
        // The reader passes over the pictures, which would take most of the changes.
        files << QString::fromUtf8(encodeTmx(level)).remove(picture).toUtf8() << encodeTmj(level);
    }
    return files;
}

} // namespace ravelin::fuzz
