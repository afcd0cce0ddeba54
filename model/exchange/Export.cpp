#include "model/exchange/Export.h"

#include "model/exchange/TiledWriter.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"

#include <QDir>

namespace ravelin {
namespace {

std::optional<ArrayStyle> styleOfSuffix(const QString& suffix) {
    if (suffix == u"csv" || suffix == u"tsv") {
        return suffix == u"csv" ? ArrayStyle::Commas : ArrayStyle::Tabs;
    }
    if (QStringList{"json", "py", "js"}.contains(suffix)) {
        return ArrayStyle::Brackets;
    }
    if (QStringList{"txt", "c", "cpp", "h", "cs", "java"}.contains(suffix)) {
        return ArrayStyle::Braces;
    }
    return std::nullopt;
}

QString writeTilePictures(const QDir& beside) {
    const QString folder = tilePictureFolder.toString();
    beside.mkdir(folder);
    for (const Tile tile : allTiles) {
        if (const QString path = beside.filePath(folder + u'/' + nameOf(tile) + ".png");
            !QFile::exists(path)) {
            writeFile(path, pngOf(tile));
        }
    }
    return Message::tr("Tiled's JSON cannot hold pictures, so the tiles' are in %1 beside it. The "
                       "level is whole without them.")
        .arg(folder);
}

QString lostByAnArray(const Level& level, bool withWaves) {
    const Level plain;
    QStringList parts;
    const auto note = [&](bool isLost, const QString& part) {
        parts << (isLost ? part : QString());
    };
    note(!level.name.isEmpty(), Message::tr("name"));
    note(!level.description.isEmpty(), Message::tr("description"));
    note(level.mode != plain.mode, Message::tr("mode"));
    note(level.biome != plain.biome || level.scenerySeed != plain.scenerySeed,
         Message::tr("scenery"));
    note(level.rules != plain.rules, Message::tr("rules"));
    note(level.money.has_value(), Message::tr("money"));
    note(level.lives.has_value(), Message::tr("lives"));
    note(level.towers.has_value(), Message::tr("allowed towers"));
    note(level.town.has_value(), Message::tr("town"));
    note(!level.routes.empty(), Message::tr("routes"));
    note(withWaves && !level.waves.waves.empty(), Message::tr("waves"));
    parts.removeAll(QString());
    return parts.isEmpty() ? QString()
                           : Message::tr("An array holds only the tiles. Left out: %1.")
                                 .arg(parts.join(QStringLiteral(", ")));
}

} // namespace

QString arrayText(const TileGrid& tiles, ArrayStyle style) {
    const std::vector<QString> lines = toLines(tiles);
    QStringList rows(lines.begin(), lines.end());
    if (style == ArrayStyle::Braces) {
        return "{\n    {" + rows.join(QStringLiteral("},\n    {")) + "}\n}\n";
    }
    if (style == ArrayStyle::Brackets) {
        return "[\n    [" + rows.join(QStringLiteral("],\n    [")) + "]\n]\n";
    }
    return rows.join(u'\n').replace(u',', style == ArrayStyle::Tabs ? u'\t' : u',') + u'\n';
}

QString wavesText(const WaveList& waves) {
    QString text;
    for (const QString& line : toLines(waves)) {
        text += line + u'\n';
    }
    return text;
}

void requireExportable(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!styleOfSuffix(suffix) && !isLevelPath(path) && suffix != u"tmx" && suffix != u"tmj") {
        throw FileError(Fault{0, Message::tr("the name must end in .ravelin, .tmx, .tmj, .csv, "
                                             ".tsv, .json, .txt or a source file's extension")}
                            .textIn(path));
    }
}

QString exportLevel(const QString& path, const Level& level, bool withWaves) {
    requireExportable(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (const std::optional<ArrayStyle> style = styleOfSuffix(suffix)) {
        writeFile(path, arrayText(level.tiles, *style).toUtf8());
        return lostByAnArray(level, withWaves);
    }
    if (isLevelPath(path)) {
        saveLevel(path, level);
    } else {
        writeFile(path, suffix == u"tmx" ? encodeTmx(level) : encodeTmj(level));
    }
    return suffix == u"tmj" ? writeTilePictures(QFileInfo(path).dir()) : QString();
}

void exportWaves(const QString& path, const std::vector<Wave>& waves) {
    writeFile(path, wavesText({waves}).toUtf8());
}

} // namespace ravelin
