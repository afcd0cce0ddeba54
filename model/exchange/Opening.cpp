#include "model/exchange/Opening.h"

#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "model/storage/SaveFile.h"

#include <QFileInfo>

namespace ravelin {
namespace {

template <class Enum>
std::optional<Enum> choiceOf(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    const std::optional<Enum> value = valueNamed<Enum>(parser.value(option));
    if (!value) {
        throw FileError(Message::tr("--%1: %2 is not one of %3")
                            .arg(option, inQuotes(parser.value(option)), choicesOf<Enum>()));
    }
    return value;
}

template <class Amount>
std::optional<Amount> amountOf(const QCommandLineParser& parser, const QString& option, int least) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    return Amount{numberIn(parser.value(option), "--" + option, least, limits::amount)};
}

Level readLevel(const QString& source) {
    for (const ShippedLevel& shipped : shippedLevels()) {
        if (shipped.id == source && !QFileInfo(source).isFile()) {
            return loadLevel(shipped.path());
        }
    }
    if (source.endsWith(u".ravelin", Qt::CaseInsensitive)) {
        return loadLevel(source);
    }
    if (isSavePath(source)) {
        const Match match = loadMatch(source);
        Level level = match.game().scenario->level();
        level.rules = treeOf(match.game().rules());
        return level;
    }
    if (!QFileInfo::exists(source) && QFileInfo(source).suffix().isEmpty()) {
        throw FileError(Message::tr("no such file, and no shipped level has that id"));
    }
    Level level;
    level.name = QFileInfo(source).completeBaseName();
    const QString text = readText(source);
    std::vector<TextLine> rows = splitLines(text);
    std::erase_if(rows, [](const TextLine& row) { return splitFields(row.text).isEmpty(); });
    fromLines(rows, level.tiles);
    return level;
}

WaveList readWavesFile(const QString& path, const RuleSet& rules, QStringList& warnings) {
    const QString text = readText(path);
    WaveReading reading = readWaves(splitLines(text), [&](const QString& name) {
        if (!rules.findEnemy(name)) {
            const QStringList known = rules.kindNames()[static_cast<std::size_t>(Family::Enemy)];
            throw FileError(Message::tr("unknown enemy %1: the rule set has %2")
                                .arg(inQuotes(name), known.join(QStringLiteral(", "))));
        }
        return name;
    });
    if (reading.list.waves.empty()) {
        throw FileError(Message::tr("no line here is a spawn or a delay"));
    }
    for (const Fault& warning : reading.warnings) {
        warnings << warning.textIn(path);
    }
    return std::move(reading.list);
}

} // namespace

void LevelOptions::addTo(QCommandLineParser& parser) {
    parser.addOptions({
        {"waves", Message::tr("Use the waves of a waves.txt file."), "FILE"},
        {"rules", Message::tr("Use a shipped rule set or a *.rules.json file."), "NAME|FILE"},
        {"mode", Message::tr("Play the map in this mode."), "defend|siege"},
        {"difficulty", Message::tr("Normal unless given."), "easy|normal|hard"},
        {"money", Message::tr("The starting money."), "N"},
        {"lives", Message::tr("The starting lives."), "N"},
    });
}

LevelOptions LevelOptions::from(const QCommandLineParser& parser) {
    return {parser.value("waves"),
            parser.value("rules"),
            choiceOf<Mode>(parser, "mode"),
            choiceOf<Difficulty>(parser, "difficulty"),
            amountOf<Money>(parser, "money", 0),
            amountOf<Lives>(parser, "lives", 1)};
}

OpenedLevel openLevel(const QString& source, const LevelOptions& options) {
    Level level = inFile(source, [&] { return readLevel(source); });
    RuleSet rules = options.rules.isEmpty() ? inFile(source, [&] { return rulesFrom(level.rules); })
                                            : loadRules(options.rules);
    if (!options.rules.isEmpty()) {
        level.rules = isShippedRuleSet(options.rules) ? Node(options.rules) : treeOf(rules);
    }
    OpenedLevel opened;
    if (const QString& path = options.wavesFile; !path.isEmpty()) {
        level.waves = inFile(path, [&] { return readWavesFile(path, rules, opened.warnings); });
    }
    level.mode = options.mode.value_or(level.mode);
    level.money = options.money ? options.money : level.money;
    level.lives = options.lives ? options.lives : level.lives;
    opened.scenario = std::make_shared<const Scenario>(
        std::move(level), std::move(rules), options.difficulty.value_or(Difficulty::Normal));
    return opened;
}

Match openSave(const QString& path, const LevelOptions& options) {
    return inFile(path, [&] {
        if (options != LevelOptions{}) {
            throw FileError(
                Message::tr("a save holds its own level, rules and difficulty: leave out "
                            "the options that change them"));
        }
        return loadMatch(path);
    });
}

} // namespace ravelin
