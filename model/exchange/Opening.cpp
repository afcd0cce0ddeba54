#include "model/exchange/Opening.h"

#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "model/storage/SaveFile.h"

#include <QDir>

namespace ravelin {
namespace {

Series seriesInFolder(const QString& path, LevelOptions options) {
    const QDir folder(path);
    QMultiMap<int, QString> numbered;
    for (const QFileInfo& file : folder.entryInfoList({"*.tmx", "*.tmj"}, QDir::Files)) {
        bool isNumber = false;
        if (const int number = file.completeBaseName().toInt(&isNumber); isNumber) {
            numbered.insert(number, file.filePath());
        }
    }
    if (numbered.isEmpty()) {
        throw FileError(Fault{
            0,
            Message::tr("a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none")}
                            .textIn(path));
    }
    const QFileInfoList waves = folder.entryInfoList({"waves.txt"}, QDir::Files);
    if (!waves.isEmpty()) {
        options.wavesFile =
            options.wavesFile.isEmpty() ? waves.first().filePath() : options.wavesFile;
        options.rules = options.rules.isEmpty() ? QStringLiteral("slicer") : options.rules;
    }
    return {numbered.values(), std::move(options)};
}

} // namespace

OpenedLevel openLevel(const QString& source, const LevelOptions& options) {
    const Import import = Import::ofFile(source, options);
    return {std::make_shared<const Scenario>(import.finish(options.mapping), import.rules(),
                                             options.difficulty.value_or(Difficulty::Normal)),
            import.warnings()};
}

Timeline openGame(const QString& path, const LevelOptions& options) {
    return inFile(path, [&] {
        if (options != LevelOptions{}) {
            throw FileError(Message::tr(
                "a save or a replay holds its own level, rules and difficulty: leave out "
                "the options that change them"));
        }
        return loadGame(path);
    });
}

FileKind kindOfFile(const QString& source) {
    const QFileInfo file(source);
    if (file.isDir()) {
        return FileKind::Folder;
    }
    if (source.endsWith(u".rules.json", Qt::CaseInsensitive)) {
        return FileKind::Rules;
    }
    return file.isFile() && !isGamePath(source) && holdsWaves(readText(source)) ? FileKind::Waves
                                                                                : FileKind::Map;
}

Series seriesOf(const QString& source, LevelOptions options) {
    const FileKind kind = kindOfFile(source);
    if (kind == FileKind::Folder) {
        return seriesInFolder(source, std::move(options));
    }
    if (kind == FileKind::Map) {
        return {{source}, std::move(options)};
    }
    (kind == FileKind::Waves ? options.wavesFile : options.rules) = source;
    return {{shippedLevels().front().path()}, std::move(options)};
}

} // namespace ravelin
