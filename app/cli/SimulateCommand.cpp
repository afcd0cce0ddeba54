// ravelin-cli simulate: plays a level, a save or a replay without a window.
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
            .arg(spokenNameOf(game.scenario->level()), nameOf(state.outcome),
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

using OnEvent = std::function<void(const Event&)>;

void watch(Timeline& timeline, std::optional<Ticks> until, const OnEvent& onEvent) {
    while (timeline.isWoundBack() && (!until || timeline.state().tick < *until)) {
        timeline.replayTick();
        if (onEvent) {
            std::ranges::for_each(timeline.events(), std::cref(onEvent));
        }
    }
}

/// Waves always end, but a siege in which nobody can send troops would not.
std::optional<Ticks> lastTickOf(const Game& game) {
    constexpr Ticks longestSiege = ticksIn(Millis{limits::millis});
    return game.scenario->isSiege() ? std::optional(game.state.tick + longestSiege) : std::nullopt;
}

Exit playOut(Timeline timeline, const QCommandLineParser& given) {
    const QString source = given.positionalArguments().first();
    const RuleSet& rules = timeline.game().rules();
    const QString ordersPath = given.value("orders");
    Script script;
    if (given.isSet("orders")) {
        script = inFile(ordersPath, [&] { return readScript(readText(ordersPath), rules); });
    }
    const bool listsEvents = given.isSet("events");
    const OnEvent onEvent =
        listsEvents ? OnEvent([&](const Event& event) { sayEvent(event, rules); }) : OnEvent();
    const std::optional<Ticks> until(numberOption(given, "until"));
    std::vector<Fault> refused;
    if (isReplayPath(source)) {
        watch(timeline, until, onEvent);
    } else {
        refused =
            playScript(timeline, script, until ? until : lastTickOf(timeline.game()), onEvent);
    }

    for (const char* option : {"save", "record"}) {
        if (given.isSet(option)) {
            saveGame(given.value(option), timeline);
        }
    }
    if (wantsJson(given) && !listsEvents) {
        sayResultAsJson(timeline.game(), refused);
    } else {
        std::ranges::for_each(refused,
                              [&](const Fault& fault) { complain(fault.textIn(ordersPath)); });
        if (!listsEvents) {
            sayResultAsText(timeline.game());
        }
    }
    if (const std::optional<Ticks> tick = timeline.divergence()) {
        complain(Fault{
            0, Cli::tr("the replay diverged: by tick %1 this release had played it differently")
                   .arg(tick->value)}
                     .textIn(source));
    }
    return timeline.divergence() ? Exit::Negative : Exit::Done;
}

Exit simulate(const QCommandLineParser& given) {
    const QString source = given.positionalArguments().first();
    requireGamePath(given, "save", isSavePath, ".rvsave");
    requireGamePath(given, "record", isReplayPath, ".rvreplay");
    if (isGamePath(source) && given.isSet("seed")) {
        throw FileError(
            Fault{0, Cli::tr("a save or a replay keeps its own seed: leave out --seed")}.textIn(
                source));
    }
    if (isReplayPath(source) && given.isSet("orders")) {
        throw FileError(
            Fault{0, Cli::tr("a replay has its own orders: to play on from it, --save it first")}
                .textIn(source));
    }
    if (isGamePath(source)) {
        return playOut(openGame(source, LevelOptions::from(given)), given);
    }
    const std::int64_t seed = seedOption(given);
    const std::shared_ptr<const Scenario> scenario = openGivenLevel(given).scenario;
    const Exit exit = reportPlayable(*scenario, source);
    return exit == Exit::Done ? playOut(Timeline(Match(scenario, seed)), given) : exit;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            {"FILE"},
            Cli::tr("Play a level, a save or a replay without a window."),
            true,
            {{"orders", Cli::tr("Give the orders in this file."), "FILE"},
             {"seed", Cli::tr("1 unless given. A save keeps its own."), "N"},
             {"until", Cli::tr("Stop before this tick runs."), "TICK"},
             {"save", Cli::tr("Write the game as it then stands."), "OUT"},
             {"record", Cli::tr("Write the game as a replay."), "OUT"},
             {"events", Cli::tr("Print each event as a line of JSON, and no summary.")}},
            simulate};
}

} // namespace ravelin::cli
