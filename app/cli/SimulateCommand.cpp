// ravelin-cli simulate: plays a level or a save without a window.
#include "app/cli/Command.h"
#include "model/base/NodeWriter.h"
#include "model/history/Script.h"
#include "model/storage/Files.h"
#include "model/storage/SaveFile.h"

#include <cstdio>

namespace ravelin::cli {
namespace {

struct KindName {
    const RuleSet& rules;

    QByteArray operator()(std::monostate /*unused*/) const { return "null"; }
    // An id holds nothing that JSON would have to escape.
    QByteArray operator()(auto kind) const { return '"' + rules[kind].id.toLatin1() + '"'; }
};

void sayEvent(const Event& event, const RuleSet& rules) {
    std::printf(R"({"tick":%lld,"event":"%s","kind":%s,"side":"%s","x":%s,"y":%s,"amount":%lld})"
                "\n",
                qint64{event.tick.value}, qPrintable(nameOf(event.type)),
                std::visit(KindName{rules}, event.kind).constData(), qPrintable(nameOf(event.side)),
                QByteArray::number(event.at.x.toDouble(), 'f', 3).constData(),
                QByteArray::number(event.at.y.toDouble(), 'f', 3).constData(),
                qint64{event.amount});
}

void sayResultAsJson(const Game& game, const std::vector<Fault>& refused) {
    const State& state = game.state;
    Node::List lines;
    for (const Fault& fault : refused) {
        lines.emplace_back(
            Node::Record{{"line", toNode(fault.line)}, {"reason", Node(fault.cause)}});
    }
    Node result(Node::Record{{"outcome", toNode(state.outcome)},
                             {"tick", toNode(state.tick)},
                             {"wave", toNode(state.wavesStarted)},
                             {"lives", toNode(game.player().lives)},
                             {"money", toNode(game.player().money)},
                             {"kills", toNode(game.player().kills)},
                             {"leaks", toNode(game.player().leaks)},
                             {"checksum", Node(checksumOf(state))},
                             {"refused", Node(std::move(lines))}});
    if (game.scenario->isSiege()) {
        result.set("rivalLives", toNode(state.camps.rival.lives));
    }
    sayJson(result);
}

void sayResultAsText(const Game& game) {
    const State& state = game.state;
    say(Cli::tr("%1: %2 in wave %3, at tick %4")
            .arg(game.scenario->level().name, nameOf(state.outcome),
                 QString::number(state.wavesStarted), QString::number(state.tick.value)));
    say(Cli::tr("Lives %1, money %2, kills %3, leaks %4")
            .arg(game.player().lives.value)
            .arg(game.player().money.value)
            .arg(game.player().kills)
            .arg(game.player().leaks));
    if (game.scenario->isSiege()) {
        say(Cli::tr("The rival's castle has %1").arg(state.camps.rival.lives.value));
    }
    say(Cli::tr("Checksum %1").arg(checksumOf(state)));
}

std::optional<std::int64_t> numberOption(const QCommandLineParser& given, const QString& name) {
    if (!given.isSet(name)) {
        return std::nullopt;
    }
    return numberIn(given.value(name), "--" + name, 0, std::numeric_limits<std::int64_t>::max());
}

Exit playOut(Match match, const QCommandLineParser& given) {
    const RuleSet& rules = match.game().rules();
    const QString ordersPath = given.value("orders");
    Script script;
    if (given.isSet("orders")) {
        script = inFile(ordersPath, [&] { return readScript(readText(ordersPath), rules); });
    }
    const bool listsEvents = given.isSet("events");
    std::function<void(const Event&)> onEvent;
    if (listsEvents) {
        onEvent = [&](const Event& event) { sayEvent(event, rules); };
    }
    const std::optional<Ticks> until(numberOption(given, "until"));
    const std::vector<Fault> refused = playScript(match, script, until, onEvent);

    if (given.isSet("save")) {
        saveMatch(given.value("save"), match);
    }
    if (wantsJson(given) && !listsEvents) {
        sayResultAsJson(match.game(), refused);
        return Exit::Done;
    }
    for (const Fault& fault : refused) {
        complain(fault.textIn(ordersPath));
    }
    if (!listsEvents) {
        sayResultAsText(match.game());
    }
    return Exit::Done;
}

Exit simulate(const QCommandLineParser& given) {
    const QString source = given.positionalArguments().first();
    if (given.isSet("save") && !isSavePath(given.value("save"))) {
        throw FileError(
            Fault{0, Cli::tr("a save's name must end in .rvsave")}.textIn(given.value("save")));
    }
    const std::int64_t seed = numberOption(given, "seed").value_or(1);
    if (isSavePath(source)) {
        if (given.isSet("seed")) {
            throw FileError(
                Fault{0, Cli::tr("a save keeps its own seed: leave out --seed")}.textIn(source));
        }
        return playOut(openSave(source, LevelOptions::from(given)), given);
    }
    const std::shared_ptr<const Scenario> scenario = openGivenLevel(given).scenario;
    const Exit exit = reportPlayable(*scenario, source);
    return exit == Exit::Done ? playOut(Match(scenario, seed), given) : exit;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            {"FILE"},
            Cli::tr("Play a level or a save without a window."),
            true,
            {{"orders", Cli::tr("Give the orders in this file."), "FILE"},
             {"seed", Cli::tr("1 unless given. A save keeps its own."), "N"},
             {"until", Cli::tr("Stop before this tick runs."), "TICK"},
             {"save", Cli::tr("Write the game as it then stands."), "OUT"},
             {"events", Cli::tr("Print each event as a line of JSON, and no summary.")}},
            simulate};
}

} // namespace ravelin::cli
