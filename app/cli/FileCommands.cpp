// The commands that list, convert and show files.
#include "app/cli/Command.h"
#include "model/base/NodeWriter.h"
#include "model/exchange/Export.h"
#include "model/storage/LevelFile.h"
#include "model/storage/SaveFile.h"

#include <QFileInfo>

namespace ravelin::cli {
namespace {

Exit listLevels(const QCommandLineParser& given) {
    Node::List list;
    for (const ShippedLevel& shipped : shippedLevels()) {
        const Level level = loadLevel(shipped.path());
        list.emplace_back(Node::Record{{"id", Node(shipped.id)},
                                       {"name", Node(level.name)},
                                       {"mode", toNode(level.mode)},
                                       {"campaign", Node(shipped.isInCampaign)}});
        if (!wantsJson(given)) {
            say(shipped.id.leftJustified(20) + nameOf(level.mode).leftJustified(8) + level.name);
        }
    }
    if (wantsJson(given)) {
        sayJson(Node(std::move(list)));
    }
    return Exit::Done;
}

Exit convert(const QCommandLineParser& given) {
    const QString path = given.positionalArguments().last();
    const LevelOptions options = LevelOptions::from(given);
    const Import import = Import::ofFile(given.positionalArguments().first(), options);
    const Level level = import.finish(options.mapping);
    std::ranges::for_each(import.warnings(), complain);

    const bool writesWaves = given.isSet("waves-out");
    if (writesWaves && QFileInfo(given.value("waves-out")).absoluteFilePath() ==
                           QFileInfo(path).absoluteFilePath()) {
        throw FileError(Cli::tr("--waves-out needs a file of its own"));
    }
    const QFileInfo source(given.positionalArguments().first());
    if (!isLevelPath(path) && source.exists() && source == QFileInfo(path)) {
        throw FileError(Fault{0, Cli::tr("this would overwrite the file that it is read from, and "
                                         "lose whatever else that holds")}
                            .textIn(path));
    }
    requireExportable(path);
    if (writesWaves) {
        exportWaves(given.value("waves-out"), level.wavesUnder(import.rules()));
    }
    return writeLevel(given, level, {}, !writesWaves);
}

Exit dump(const QCommandLineParser& given) {
    Node tree = loadSaveTree(given.positionalArguments().first());
    Node* summary = tree.find("summary");
    if (summary != nullptr && !wantsJson(given)) {
        if (const auto* picture = (*summary)["thumbnail"].as<QByteArray>()) {
            summary->set("thumbnail", Node(Cli::tr("%1 bytes").arg(picture->size())));
        }
    }
    sayJson(tree);
    return Exit::Done;
}

} // namespace

Command levelsCommand() {
    return {"levels", {}, Cli::tr("List the shipped levels."), false, {}, listLevels};
}

Command convertCommand() {
    return {"convert",
            {"IN", "OUT"},
            Cli::tr("Write a level in the format of OUT's extension."),
            true,
            {{"waves-out", Cli::tr("Also write the waves, as waves.txt."), "FILE"}},
            convert};
}

Command dumpCommand() {
    return {"dump", {"FILE"}, Cli::tr("Print a save's or a replay's node tree."), false, {}, dump};
}

} // namespace ravelin::cli
