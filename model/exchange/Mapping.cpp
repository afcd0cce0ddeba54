#include "model/exchange/Mapping.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"
#include "model/base/Names.h"
#include "model/base/TextLines.h"

#include <QRegularExpression>

namespace ravelin {
namespace {

/// The left side may itself be a comma or an equals sign.
QList<std::pair<QString, QString>> pairsIn(const QString& text, const QString& option) {
    static const QRegularExpression pair(QStringLiteral(R"(([^=]+|=)=\s*([^,=\s]+)\s*(,\s*|$))"));
    QList<std::pair<QString, QString>> pairs;
    for (qsizetype next = 0; next < text.size();) {
        const QRegularExpressionMatch match =
            pair.match(text, next, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            throw FileError(Message::tr("%1: expected THEIRS=OURS at %2")
                                .arg(option, inQuotes(text.mid(next))));
        }
        pairs.emplace_back(match.captured(1).trimmed(), match.captured(2));
        next = match.capturedEnd();
    }
    return pairs;
}

} // namespace

std::optional<Tile> Mapping::tileFor(const QString& symbol) const {
    const auto named = tiles.constFind(symbol);
    return named != tiles.constEnd() ? *named : otherTiles;
}

void Mapping::readLegend(const QString& text) {
    for (const auto& [symbol, name] : pairsIn(text, QStringLiteral("--legend"))) {
        const std::optional<Tile> tile = ownTile(name);
        if (!tile) {
            throw FileError(Message::tr("--legend: %1 is not one of %2")
                                .arg(inQuotes(name), choicesOf<Tile>()));
        }
        if (symbol == u"other") {
            otherTiles = tile;
        } else {
            tiles.insert(symbol.isEmpty() ? blank.toString() : symbol, *tile);
        }
    }
}

void Mapping::readEnemies(const QString& text) {
    for (const auto& [theirs, ours] : pairsIn(text, QStringLiteral("--enemies"))) {
        enemies.insert(theirs.toLower(), ours.toLower());
    }
}

std::optional<Tile> ownTile(QStringView symbol) {
    const std::optional<std::int64_t> code = wholeNumberOf(symbol);
    return code ? tileOfCode(*code) : valueNamed<Tile>(symbol);
}

} // namespace ravelin
