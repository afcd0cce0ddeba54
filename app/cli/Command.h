// What the commands of ravelin-cli share: their shape, exit codes and output.
#pragma once

#include "model/base/Node.h"
#include "model/exchange/Opening.h"

#include <QCommandLineParser>

namespace ravelin::cli {

enum class Exit {
    Done = 0,
    /// The file was read, but the level is unplayable, no win was found, an audit failed, or a
    /// replay diverged.
    Negative = 1,
    /// Wrong usage, or a file that cannot be read or written.
    Failed = 2,
};

struct Command {
    QString name;
    /// The files that follow the name, as the help shows them.
    QStringList files;
    QString summary;
    bool takesLevel = false;
    QList<QCommandLineOption> options;
    /// May throw a FileError.
    Exit (*run)(const QCommandLineParser& given) = nullptr;
};

Command levelsCommand();
Command checkCommand();
Command convertCommand();
Command simulateCommand();
Command dumpCommand();
Command playtestCommand();
Command balanceCommand();
Command generateCommand();
Command auditCommand();

class Cli {
    Q_DECLARE_TR_FUNCTIONS(ravelin::cli::Cli)
};

/// One line, with a file's control characters kept away from the terminal.
void say(const QString& line);
void complain(const QString& lines);
QString spokenNameOf(const Level& level);
void sayJson(const Node& document);
bool wantsJson(const QCommandLineParser& given);

bool errorsGoToTerminal();

Node pairOf(Cell cell);
Node listOf(const std::vector<Problem>& problems);
void sayWarnings(const std::vector<Problem>& problems);

/// The readers of options throw a FileError.
std::optional<std::int64_t>
numberOption(const QCommandLineParser& given, const QString& name, std::int64_t least = 0,
             std::int64_t most = std::numeric_limits<std::int64_t>::max());
std::int64_t seedOption(const QCommandLineParser& given);
void requireGamePath(const QCommandLineParser& given, const QString& option,
                     bool (*isRight)(const QString&), const QString& suffix);

template <class Enum>
Enum requiredChoice(const QCommandLineParser& given, const QString& option) {
    const std::optional<Enum> choice = valueNamed<Enum>(given.value(option));
    if (!choice) {
        throw FileError(Cli::tr("--%1 must be one of %2").arg(option, choicesOf<Enum>()));
    }
    return *choice;
}

/// Exports to the last file, and says so. `more` goes into the JSON.
Exit writeLevel(const QCommandLineParser& given, const Level& level, Node::Record more,
                bool withWaves = true);

/// Opens the first file with the level options, and prints its warnings.
OpenedLevel openGivenLevel(const QCommandLineParser& given);
/// Prints why the level cannot be played, if it cannot.
Exit reportPlayable(const Scenario& scenario, const QString& source);

} // namespace ravelin::cli
