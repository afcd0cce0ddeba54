#include "model/map/TileRows.h"

#include "model/base/Message.h"

#include <span>

namespace ravelin {
namespace {

std::optional<Tile> tileOfText(QStringView text) {
    // Millions of cells pass through here, and nearly all are one digit.
    if (text.size() == 1) {
        const int digit = text.front().unicode() - u'0';
        return digit <= 9 ? tileOfCode(digit) : std::nullopt;
    }
    bool isNumber = false;
    const int code = text.toInt(&isNumber);
    return isNumber ? tileOfCode(code) : std::nullopt;
}

} // namespace

QByteArray codesOfRow(const TileGrid& tiles, int y, int shift) {
    QByteArray row(qsizetype{3} * tiles.width(), '\0');
    char* next = row.data();
    for (const Tile tile : std::span(&tiles[{0, y}], tiles.width())) {
        // The tens digit is always written, and kept only if it is needed: no branch to mispredict.
        const int code = static_cast<int>(tile) + shift;
        *next = '1';
        next += code / 10;
        *next++ = static_cast<char>('0' + code % 10);
        *next++ = ',';
    }
    row.truncate(next - row.constData() - 1);
    return row;
}

std::vector<QString> toLines(const TileGrid& tiles) {
    std::vector<QString> rows(tiles.height());
    for (int y = 0; y < tiles.height(); ++y) {
        rows[y] = QString::fromLatin1(codesOfRow(tiles, y));
    }
    return rows;
}

void fromLines(const std::vector<TextLine>& rows, TileGrid& tiles) {
    const qsizetype width = rows.empty() ? 0 : splitFields(rows.front().text).size();
    requireMapSize(width, std::ssize(rows), rows.empty() ? 0 : rows.front().number);
    tiles = TileGrid(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < tiles.height(); ++y) {
        const QList<QStringView> fields = splitFields(rows[y].text);
        if (fields.size() != width) {
            throw FileError(Message::tr("this row has %1 cells, but the first row has %2")
                                .arg(fields.size())
                                .arg(width),
                            rows[y].number);
        }
        for (int x = 0; x < tiles.width(); ++x) {
            const std::optional<Tile> tile = tileOfText(fields[x]);
            if (!tile) {
                throw FileError(Message::tr("%1 in column %2 is not a tile code (0, or 2 to 12)")
                                    .arg(inQuotes(fields[x]), QString::number(x + 1)),
                                rows[y].number);
            }
            tiles[{x, y}] = *tile;
        }
    }
}

void requireMapSize(std::int64_t width, std::int64_t height, int line) {
    if (width < 1 || height < 1) {
        throw FileError(Message::tr("the map has no cells"), line);
    }
    if (width > limits::mapSide || height > limits::mapSide) {
        throw FileError(
            Message::tr("the map is past the limit of %1 × %1 cells").arg(limits::mapSide), line);
    }
}

} // namespace ravelin
