// ravelin-cli: picks the command, parses its options and turns errors into exit codes.
#include "app/cli/Command.h"
#include "model/storage/Safekeeping.h"

#include <QCoreApplication>

#include <cstdio>

namespace ravelin::cli {
namespace {

QString usage(const QList<Command>& commands) {
    constexpr int nameWidth = 18;
    QStringList lines{Cli::tr("Usage: ravelin-cli COMMAND [options]"), QString()};
    for (const Command& command : commands) {
        const QString call = command.name + u' ' + command.files.join(u' ');
        lines << "  " + call.leftJustified(nameWidth) + command.summary;
    }
    lines << QString() << Cli::tr("FILE and IN are a path, or the id of a shipped level.")
          << Cli::tr("ravelin-cli COMMAND --help lists a command's options.");
    return lines.join(u'\n');
}

Exit sayAll(const QString& lines) {
    for (const QString& line : lines.trimmed().split(u'\n')) {
        say(line);
    }
    return Exit::Done;
}

Exit runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({{"h", "help"}, Cli::tr("Show this help.")});
    parser.addOption({"json", Cli::tr("Print one JSON document.")});
    parser.addOptions(command.options);
    if (command.takesLevel) {
        LevelOptions::addTo(parser);
    }
    const QString call = (command.name + u' ' + command.files.join(u' ')).trimmed();
    if (!parser.parse(arguments)) {
        throw FileError(parser.errorText());
    }
    if (parser.isSet("help")) {
        const QString help = parser.helpText();
        return sayAll(Cli::tr("Usage: ravelin-cli %1 [options]").arg(call) +
                      help.mid(help.indexOf(u'\n')));
    }
    if (parser.positionalArguments().size() != command.files.size()) {
        throw FileError(Cli::tr("Usage: ravelin-cli %1 [options]").arg(call));
    }
    return command.run(parser);
}

Exit run(QStringList arguments) {
    const QList commands{levelsCommand(),   checkCommand(),    convertCommand(),
                         simulateCommand(), dumpCommand(),     playtestCommand(),
                         balanceCommand(),  generateCommand(), auditCommand()};
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == u"--help" || name == u"-h" || name == u"help") {
        return sayAll(usage(commands));
    }
    if (name == u"--version" || name == u"-v") {
        return sayAll(QStringLiteral("ravelin-cli " RAVELIN_VERSION));
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        if (!name.isEmpty()) {
            complain(Cli::tr("Unknown command %1.").arg(inQuotes(name)));
        }
        throw FileError(usage(commands));
    }
    const Exit exit = runCommand(*command, arguments);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw FileError(Cli::tr("The output could not be written."));
    }
    return exit;
}

} // namespace
} // namespace ravelin::cli

int main(int argc, char** argv) {
    using namespace ravelin;
    surviveFileSizeLimit();
    const QCoreApplication application(argc, argv);
    try {
        return static_cast<int>(cli::run(QCoreApplication::arguments()));
    } catch (const FileError& error) {
        cli::complain(error.text());
    } catch (const std::exception& error) {
        cli::complain(QString::fromLocal8Bit(error.what()));
    }
    return static_cast<int>(cli::Exit::Failed);
}
