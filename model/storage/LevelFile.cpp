#include "model/storage/LevelFile.h"

#include "model/base/NodeReader.h"
#include "model/base/NodeWriter.h"
#include "model/level/RouteLimit.h"
#include "model/storage/Files.h"
#include "model/storage/Format.h"
#include "model/storage/Json.h"

namespace ravelin {
namespace {

const Format& levelFormat() {
    static const Format format{QStringLiteral("ravelin-level"), {}};
    return format;
}

} // namespace

bool isLevelPath(const QString& path) {
    return path.endsWith(u".ravelin", Qt::CaseInsensitive);
}

Node treeOf(const Level& level) {
    return levelFormat().stamp(toNode(level));
}

Level levelFrom(Node tree) {
    auto level = fromNode<Level>(levelFormat().open(std::move(tree)));
    requireRoutesWithinLimit(level);
    return level;
}

Level loadLevel(const QString& path) {
    return inFile(path, [&] { return levelFrom(decodeJson(readText(path))); });
}

void saveLevel(const QString& path, const Level& level) {
    writeFile(path, encodeJson(treeOf(level)));
}

std::vector<ShippedLevel> shippedLevels() {
    return fromNode<std::vector<ShippedLevel>>(
        decodeJson(readText(QStringLiteral(":/levels/index.json"))));
}

} // namespace ravelin
