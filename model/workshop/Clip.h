// A piece cut from a map. It need not be a rectangle: `noTile` marks its holes.
#pragma once

#include "model/map/Tile.h"

#include <span>

namespace ravelin {

struct Clip {
    Cell corner;
    TileGrid tiles;

    /// Nothing if none of the cells is on the map.
    static std::optional<Clip> of(const TileGrid& map, std::span<const Cell> cells);
    static std::optional<Clip> of(const TileGrid& map, CellRect area);
    /// The cells of one tile that are joined to `seed` by edges.
    static std::optional<Clip> ofRegion(const TileGrid& map, Cell seed);

    CellRect bounds() const { return {corner.x, corner.y, tiles.width(), tiles.height()}; }
    bool covers(Cell cell) const { return tiles.valueOr(cell - corner, noTile) != noTile; }
    /// What either covers, cut from the map afresh.
    std::optional<Clip> joinedWith(const Clip& other, const TileGrid& map) const;

    /// What falls off the map is left out.
    void stampOn(TileGrid& map) const;
    /// Puts one tile wherever it covers the map.
    void fillOn(TileGrid& map, Tile tile) const;

    Clip flippedAcross() const;
    Clip flippedDown() const;
    /// A quarter turn clockwise, about its middle.
    Clip rotated() const;
};

} // namespace ravelin
