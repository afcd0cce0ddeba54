#include "model/exchange/ForeignMap.h"

namespace ravelin {
namespace {

void forEachRouteCell(const Level& level, const TileGrid& tiles, auto&& visit) {
    for (const Route& route : level.routes) {
        route.forEachCell([&](Cell cell) {
            if (tiles.contains(cell)) {
                visit(cell);
            }
        });
    }
}

/// Turns the blocked cells that join a route, a start or an end into path.
void pave(TileGrid& tiles, const Level& level, const std::function<bool(Cell)>& isBlocked) {
    std::vector<Cell> open;
    const auto reach = [&](Cell cell) {
        if (tiles.valueOr(cell, Tile::Path) == Tile::Ground && isBlocked(cell)) {
            tiles[cell] = Tile::Path;
            open.push_back(cell);
        }
    };
    forEachRouteCell(level, tiles, reach);
    tiles.bounds().forEach([&](Cell cell) {
        if (tiles[cell] == Tile::Start || tiles[cell] == Tile::End) {
            open.push_back(cell);
        }
    });
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            reach(cell + step);
        }
    }
}

/// A Tiled map of which nothing is known but its polylines.
bool hasOnlyRoutes(const ForeignMap& map, const Mapping& mapping) {
    return map.isTiled && !map.level.routes.empty() &&
           std::ranges::none_of(map.symbols, [&](const Symbol& symbol) {
               return mapping.tileFor(symbol.text) || symbol.meaning || symbol.isBlocked ||
                      !symbol.failure.isEmpty();
           });
}

} // namespace

ForeignMap::SymbolIndex ForeignMap::add(Symbol symbol) {
    constexpr std::size_t most = std::numeric_limits<SymbolIndex>::max();
    if (symbols.size() == most) {
        throw FileError(Message::tr("past the limit of %1 different symbols").arg(most),
                        symbol.line);
    }
    symbols.push_back(std::move(symbol));
    return static_cast<SymbolIndex>(symbols.size() - 1);
}

std::vector<std::optional<Tile>> ForeignMap::meanings(const Mapping& mapping) const {
    const bool restIsField =
        hasOnlyRoutes(*this, mapping) ||
        std::ranges::any_of(symbols, [](const Symbol& each) { return each.isBlocked.has_value(); });
    std::vector<std::optional<Tile>> all;
    all.reserve(symbols.size());
    for (const Symbol& symbol : symbols) {
        std::optional<Tile> tile = mapping.tileFor(symbol.text);
        tile = tile ? tile : symbol.meaning;
        if (!tile && symbol.failure.isEmpty() && restIsField) {
            tile = symbol.isBlocked.value_or(false) ? Tile::Ground : Tile::Field;
        } else if (!tile && isTiled && symbol.text == emptyGid) {
            tile = Tile::Ground;
        }
        all.push_back(tile);
    }
    return all;
}

TileGrid ForeignMap::tiles(const Mapping& mapping) const {
    if (symbols.empty()) {
        return level.tiles;
    }
    const std::vector<std::optional<Tile>> known = meanings(mapping);
    TileGrid result(cells.width(), cells.height());
    cells.bounds().forEach(
        [&](Cell cell) { result[cell] = known[cells[cell]].value_or(Tile::Ground); });

    std::vector<bool> isBlocked;
    isBlocked.reserve(symbols.size());
    for (const Symbol& symbol : symbols) {
        isBlocked.push_back(symbol.isBlocked.value_or(false) && !symbol.meaning &&
                            !mapping.tileFor(symbol.text));
    }
    if (hasOnlyRoutes(*this, mapping)) {
        forEachRouteCell(level, result, [&](Cell cell) { result[cell] = Tile::Path; });
    } else if (std::ranges::contains(isBlocked, true)) {
        pave(result, level, [&](Cell cell) { return isBlocked[cells[cell]]; });
    }
    return result;
}

} // namespace ravelin
