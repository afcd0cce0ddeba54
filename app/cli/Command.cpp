#include "app/cli/Command.h"

#include "model/storage/Json.h"

#include <cstdio>

namespace ravelin::cli {
namespace {

void print(std::FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

void say(const QString& line) {
    print(stdout, printable(line).toLocal8Bit() + '\n');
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
        return Exit::Unplayable;
    }
}

} // namespace ravelin::cli
