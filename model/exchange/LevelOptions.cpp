#include "model/exchange/LevelOptions.h"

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

} // namespace

void LevelOptions::addTo(QCommandLineParser& parser) {
    parser.addOptions({
        {"waves", Message::tr("Use the waves of a waves.txt file."), "FILE"},
        {"rules", Message::tr("Use a shipped rule set or a *.rules.json file."), "NAME|FILE"},
        {"mode", Message::tr("Play the map in this mode."), "defend|siege"},
        {"difficulty", Message::tr("Normal unless given."), "easy|normal|hard"},
        {"money", Message::tr("The starting money."), "N"},
        {"lives", Message::tr("The starting lives."), "N"},
        {"legend", Message::tr("What the map's symbols or gids stand for; also space and other."),
         "SYMBOL=TILE,..."},
        {"enemies", Message::tr("What the waves' enemies stand for."), "THEIRS=OURS,..."},
    });
}

LevelOptions LevelOptions::from(const QCommandLineParser& parser) {
    Mapping mapping;
    mapping.readLegend(parser.values("legend").join(u','));
    mapping.readEnemies(parser.values("enemies").join(u','));
    return {parser.value("waves"),
            parser.value("rules"),
            choiceOf<Mode>(parser, "mode"),
            choiceOf<Difficulty>(parser, "difficulty"),
            amountOf<Money>(parser, "money", 0),
            amountOf<Lives>(parser, "lives", 1),
            mapping};
}

} // namespace ravelin
