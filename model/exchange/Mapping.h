// Says what other people's symbols and enemy names stand for.
#pragma once

#include "model/map/Tile.h"

#include <QMap>
#include <QString>

namespace ravelin {

struct Mapping {
    /// What a blank is called.
    static constexpr QStringView blank = u"space";

    /// For a Tiled map, a symbol is a gid.
    QMap<QString, Tile> tiles;
    /// For every symbol that `tiles` does not name.
    std::optional<Tile> otherTiles;
    /// Their names, in lower case, to our ids.
    QMap<QString, QString> enemies;

    std::optional<Tile> tileFor(const QString& symbol) const;

    /// As `SYMBOL=TILE,...` and `THEIRS=OURS,...`. These throw a FileError.
    void readLegend(const QString& text);
    void readEnemies(const QString& text);

    bool operator==(const Mapping&) const = default;
};

/// One of our own codes, also as a spreadsheet writes it ("2.0"), or a tile's name.
std::optional<Tile> ownTile(QStringView symbol);

} // namespace ravelin
