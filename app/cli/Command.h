// What the commands of ravelin-cli share: their shape, exit codes and output.
#pragma once

#include "model/base/Node.h"
#include "model/exchange/Opening.h"

#include <QCommandLineParser>

namespace ravelin::cli {

enum class Exit {
    Done = 0,
    /// The file was read, but the level cannot be played.
    Unplayable = 1,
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

class Cli {
    Q_DECLARE_TR_FUNCTIONS(ravelin::cli::Cli)
};

/// One line, with a file's control characters kept away from the terminal.
void say(const QString& line);
void complain(const QString& lines);
void sayJson(const Node& document);
bool wantsJson(const QCommandLineParser& given);

/// Opens the first file with the level options, and prints its warnings.
OpenedLevel openGivenLevel(const QCommandLineParser& given);
/// Prints why the level cannot be played, if it cannot.
Exit reportPlayable(const Scenario& scenario, const QString& source);

} // namespace ravelin::cli
