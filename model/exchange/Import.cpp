#include "model/exchange/Import.h"

#include "model/exchange/ArrayReader.h"
#include "model/exchange/TiledReader.h"
#include "model/exchange/TiledTree.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"

#include <QRegularExpression>

namespace ravelin {
namespace {

ForeignMap mapOfLevel(Level level) {
    ForeignMap map;
    map.level = std::move(level);
    return map;
}

/// The content decides, because people name files as they please.
ForeignMap readMap(const QString& text, const QString& path) {
    const QStringView start = QStringView(text).trimmed();
    const bool isObject = start.startsWith(u'{') && start.sliced(1).trimmed().startsWith(u'"');
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (isLevelPath(path) || (!start.startsWith(u'<') && start.contains(u"\"ravelin-level\""))) {
        return mapOfLevel(levelFrom(tiled::decode(text)));
    }
    if (suffix == u"tmx" || suffix == u"tmj" || start.startsWith(u"<?xml") ||
        start.startsWith(u"<map ") || (isObject && start.contains(u"\"tilewidth\""))) {
        return readTiled(tiled::decode(text), QFileInfo(path).dir());
    }
    if (path.endsWith(u".rules.json", Qt::CaseInsensitive)) {
        throw FileError(Message::tr("this is a rule set, not a map: give it with --rules"));
    }
    if (holdsWaves(text)) {
        throw FileError(Message::tr("these are waves, not a map: give them with --waves"));
    }
    return readArray(text);
}

ForeignMap loadMap(const QString& source) {
    for (const ShippedLevel& shipped : shippedLevels()) {
        if (shipped.id == source && !QFileInfo(source).isFile()) {
            return mapOfLevel(loadLevel(shipped.path()));
        }
    }
    if (isGamePath(source)) {
        const Timeline match = loadGame(source);
        Level level = match.game().scenario->level();
        level.rules = treeOf(match.game().rules());
        return mapOfLevel(std::move(level));
    }
    if (!QFileInfo::exists(source) && QFileInfo(source).suffix().isEmpty()) {
        throw FileError(Message::tr("no such file, and no shipped level has that id"));
    }
    ForeignMap map = readMap(readText(source), source);
    if (map.level.name.isEmpty() && !map.symbols.empty()) {
        map.level.name = QFileInfo(source).completeBaseName();
    }
    return map;
}

} // namespace

bool holdsWaves(QStringView text) {
    static const QRegularExpression event(
        QStringLiteral(
            R"((^|[\r\n])[ \t"]*\d+[,;\t "]+(spawn[,;\t "]+\d+[,;\t "]+\p{L}|delay[,;\t "]+\d))"),
        QRegularExpression::CaseInsensitiveOption);
    // A level or a Tiled map holds such lines too.
    const bool isStructured = text.trimmed().startsWith(u'{') || text.trimmed().startsWith(u'<');
    return !isStructured && event.match(text.left(20'000).toString()).hasMatch();
}

Import::Import(ForeignMap map, QString origin, const QString& rules)
    : m_map(std::move(map)),
      m_origin(std::move(origin)),
      m_rules(rules.isEmpty() ? inFile(m_origin, [&] { return rulesFrom(m_map.level.rules); })
                              : loadRules(rules)) {
    if (!rules.isEmpty()) {
        m_map.level.rules = isShippedRuleSet(rules) ? Node(rules) : treeOf(m_rules);
    }
}

Import Import::ofFile(const QString& source, const LevelOptions& options) {
    Import import(inFile(source, [&] { return loadMap(source); }), source, options.rules);
    if (!options.wavesFile.isEmpty()) {
        import.setWaves(readText(options.wavesFile), options.wavesFile);
    }
    Level& level = import.m_map.level;
    level.mode = options.mode.value_or(level.mode);
    level.money = options.money ? options.money : level.money;
    level.lives = options.lives ? options.lives : level.lives;
    return import;
}

Import Import::ofText(const QString& text, const QString& origin) {
    return {inFile(origin, [&] { return readMap(text, {}); }), origin, {}};
}

Import Import::ofLevel(Level level) {
    return {mapOfLevel(std::move(level)), {}, {}};
}

void Import::setWaves(const QString& text, const QString& origin) {
    m_wavesOrigin = origin;
    m_waves = inFile(origin, [&] { return readWaves(splitLines(text)); });
    m_map.level.waves = m_waves.list;
}

QStringList Import::warnings() const {
    QStringList all;
    for (const Fault& warning : m_map.warnings) {
        all << warning.textIn(m_origin);
    }
    for (const Symbol& symbol : m_map.symbols) {
        all << (symbol.failure.isEmpty() ? QString()
                                         : Fault{symbol.line, symbol.failure}.textIn(m_origin));
    }
    for (const Fault& warning : m_waves.warnings) {
        all << warning.textIn(m_wavesOrigin);
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

QStringList Import::foreignEnemies() const {
    QStringList names;
    for (const WaveReading::Mention& mention : m_waves.enemies) {
        if (!m_rules.findEnemy(mention.name)) {
            names << mention.name;
        }
    }
    return names;
}

std::vector<Fault> Import::unknownSymbols(const Mapping& mapping) const {
    constexpr qsizetype mostListed = 200;
    const std::vector<std::optional<Tile>> meanings = m_map.meanings(mapping);
    QStringList unknown;
    int line = 0;
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const Symbol& symbol = m_map.symbols[index];
        if (meanings[index]) {
            continue;
        }
        if (!symbol.failure.isEmpty()) {
            return {{symbol.line, symbol.failure}};
        }
        line = unknown.isEmpty() ? symbol.line : line;
        unknown << (m_map.isTiled ? symbol.text : inQuotes(symbol.text));
    }
    if (unknown.isEmpty()) {
        return {};
    }
    const QString list = unknown.mid(0, mostListed).join(QStringLiteral(", ")) +
                         (unknown.size() > mostListed ? "…" : "");
    const QString complaint =
        m_map.isTiled
            ? Message::tr("unknown gids %1: say what they are with --legend 'GID=TILE,...'")
            : Message::tr("unknown symbols %1: say what they are with --legend 'SYMBOL=TILE,...'");
    return {{line, complaint.arg(list)}};
}

std::vector<Fault> Import::unknownEnemies(const Mapping& mapping) const {
    constexpr std::size_t mostListed = 200;
    std::vector<Fault> faults;
    for (const WaveReading::Mention& mention : m_waves.enemies) {
        const QString name = mapping.enemies.value(mention.name, mention.name);
        if (!m_rules.findEnemy(name) && faults.size() < mostListed) {
            faults.push_back({mention.line, Message::tr("unknown enemy %1").arg(inQuotes(name))});
        }
    }
    if (!faults.empty()) {
        const QStringList known = m_rules.kindNames()[static_cast<std::size_t>(Family::Enemy)];
        faults.back().cause += Message::tr(": map it with --enemies 'THEIRS=OURS,...' to one of %1")
                                   .arg(known.join(QStringLiteral(", ")));
    }
    return faults;
}

bool Import::isCompleteWith(const Mapping& mapping) const {
    return unknownSymbols(mapping).empty() && unknownEnemies(mapping).empty();
}

Level Import::draft(const Mapping& mapping) const {
    Level level = m_map.level;
    level.tiles = m_map.tiles(mapping);
    for (Wave& wave : level.waves.waves) {
        for (WaveEvent& event : wave.events) {
            event.enemy = mapping.enemies.value(event.enemy, event.enemy);
        }
    }
    return level;
}

Level Import::finish(const Mapping& mapping) const {
    std::vector<Fault> faults;
    for (const Fault& fault : unknownSymbols(mapping)) {
        faults.push_back({0, fault.textIn(m_origin)});
    }
    for (const Fault& fault : unknownEnemies(mapping)) {
        faults.push_back({0, fault.textIn(m_wavesOrigin)});
    }
    if (!faults.empty()) {
        throw FileError(std::move(faults));
    }
    return draft(mapping);
}

} // namespace ravelin
