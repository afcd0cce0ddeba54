// A map as another program or a person wrote it, before its symbols have become tiles.
#pragma once

#include "model/exchange/Mapping.h"
#include "model/level/Level.h"

#include <QHash>

namespace ravelin {

struct Symbol {
    QString text;
    /// What the file itself says it is.
    std::optional<Tile> meaning{};
    /// Where it is first used.
    int line = 0;
    /// Tiled's `blocked` property, if it has one.
    std::optional<bool> isBlocked{};
    /// Why its tileset could not be read.
    QString failure{};
};

struct ForeignMap {
    using SymbolIndex = std::uint16_t;
    /// In a Tiled map, the symbol of a cell that no layer covers.
    static constexpr QStringView emptyGid = u"0";

    /// Everything but the tiles. A level of our own comes whole, and has no symbols.
    Level level;
    Grid<SymbolIndex> cells;
    std::vector<Symbol> symbols;
    bool isTiled = false;
    std::vector<Fault> warnings;

    /// Throws a FileError if there are too many.
    SymbolIndex add(Symbol symbol);

    /// For each symbol: what the mapping says, else the file, else nothing.
    std::vector<std::optional<Tile>> meanings(const Mapping& mapping) const;

    /// A symbol without a meaning becomes ground.
    TileGrid tiles(const Mapping& mapping) const;
};

} // namespace ravelin
