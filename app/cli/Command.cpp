#include "app/cli/Command.h"

#include "model/base/Message.h"
#include "model/base/NodeWriter.h"
#include "model/exchange/Export.h"
#include "model/storage/Json.h"

#include <cstdio>
#include <unistd.h>

namespace ravelin::cli {
namespace {

void print(std::FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

void say(const QString& line) {
    print(stdout, printable(line).toLocal8Bit() + '\n');
}

QString spokenNameOf(const Level& level) {
    return level.name.isEmpty() ? Message::tr("Untitled") : level.name;
}

void complain(const QString& lines) {
    for (const QString& line : lines.split(u'\n')) {
        print(stderr, printable(line).toLocal8Bit() + '\n');
    }
}

void sayJson(const Node& document) {
    print(stdout, encodeJson(document));
}

bool wantsJson(const QCommandLineParser& given) {
    return given.isSet("json");
}

bool errorsGoToTerminal() {
    // MinGW has these too.
    return isatty(fileno(stderr)) != 0;
}

Node pairOf(Cell cell) {
    return toNode(std::vector{cell.x, cell.y});
}

Node listOf(const std::vector<Problem>& problems) {
    Node::List list;
    for (const Problem& problem : problems) {
        list.emplace_back(Node::Record{{"severity", toNode(problem.severity)},
                                       {"message", Node(problem.message)},
                                       {"cell", problem.cell ? pairOf(*problem.cell) : Node()}});
    }
    return Node(std::move(list));
}

void sayWarnings(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Warning) {
            say(Cli::tr("Warning: %1").arg(problem.message));
        }
    }
}

std::optional<std::int64_t> numberOption(const QCommandLineParser& given, const QString& name,
                                         std::int64_t least, std::int64_t most) {
    return given.isSet(name) ? std::optional(numberIn(given.value(name), "--" + name, least, most))
                             : std::nullopt;
}

std::int64_t seedOption(const QCommandLineParser& given) {
    return numberOption(given, "seed").value_or(1);
}

void requireGamePath(const QCommandLineParser& given, const QString& option,
                     bool (*isRight)(const QString&), const QString& suffix) {
    if (given.isSet(option) && !isRight(given.value(option))) {
        throw FileError(
            Fault{0, Cli::tr("the name must end in %1").arg(suffix)}.textIn(given.value(option)));
    }
}

Exit writeLevel(const QCommandLineParser& given, const Level& level, Node::Record more,
                bool withWaves) {
    const QString path = given.positionalArguments().last();
    const QString leftOut = exportLevel(path, level, withWaves);
    if (!leftOut.isEmpty()) {
        complain(Fault{0, leftOut}.textIn(path));
    }
    if (wantsJson(given)) {
        more.insert(more.begin(), {{"written", Node(path)}, {"leftOut", Node(leftOut)}});
        sayJson(Node(std::move(more)));
    } else {
        say(Cli::tr("Wrote %1").arg(path));
    }
    return Exit::Done;
}

OpenedLevel openGivenLevel(const QCommandLineParser& given) {
    OpenedLevel opened = openLevel(given.positionalArguments().first(), LevelOptions::from(given));
    for (const QString& warning : opened.warnings) {
        complain(warning);
    }
    return opened;
}

Exit reportPlayable(const Scenario& scenario, const QString& source) {
    try {
        inFile(source, [&] { scenario.requirePlayable(); });
        return Exit::Done;
    } catch (const FileError& error) {
        complain(error.text());
        return Exit::Negative;
    }
}

} // namespace ravelin::cli
