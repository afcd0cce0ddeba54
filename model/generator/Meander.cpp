#include "model/generator/Meander.h"

namespace ravelin {
namespace {

constexpr int meanderPasses = 24;
/// So many cells in a line look ruled.
constexpr int ruledCells = 5;
/// The cells at each end of a stretch that stay put, so that it is judged with its surroundings.
constexpr int anchorCells = ruledCells - 1;
constexpr int mostMovedCells = 7;
constexpr int ruledPenalty = 2;
constexpr int zigzagPenalty = 1;

using Stretch = std::span<const Cell>;

bool areInLine(Cell a, Cell b) {
    return a.x == b.x || a.y == b.y;
}

/// Long straights count against a stretch, and so do two bends with nothing between them.
int ugliness(Stretch cells) {
    int penalty = 0;
    for (std::size_t last = 3; last < cells.size(); ++last) {
        if (!areInLine(cells[last - 3], cells[last - 1]) &&
            !areInLine(cells[last - 2], cells[last])) {
            penalty += zigzagPenalty;
        }
        if (last >= anchorCells) {
            const Cell span = cells[last] - cells[last - anchorCells];
            const bool isRuled = std::max(std::abs(span.x), std::abs(span.y)) == anchorCells;
            penalty += isRuled ? ruledPenalty : 0;
        }
    }
    return penalty;
}

bool touchesItself(Stretch cells) {
    for (std::size_t last = 2; last < cells.size(); ++last) {
        const auto isBeside = [&](Cell cell) { return blockAround(cells[last]).contains(cell); };
        if (cells[last] == cells[last - 2] ||
            std::ranges::any_of(cells.first(last - 2), isBeside)) {
            return true;
        }
    }
    return false;
}

Stretch middleOf(Stretch cells) {
    return cells.first(cells.size() - anchorCells).subspan(anchorCells);
}

class Bender {
public:
    Bender(const Cells& road, CellRect map, Random& random)
        : m_tiles(map.width, map.height), m_random(random) {
        mark(road, Tile::Path);
    }

    /// Only the newest cells are ever replaced, which keeps a pass linear in the road's length.
    Cells bend(const Cells& road) {
        Cells bent;
        bent.reserve(road.size());
        for (const Cell cell : road) {
            bent.push_back(cell);
            const int length = 2 * anchorCells + m_random.between(1, mostMovedCells);
            if (std::ssize(bent) < length) {
                continue;
            }
            const Stretch old = Stretch(bent).last(length);
            if (const Stretch detour = detourFor(old);
                isBetter(detour, old) && relay(old, detour)) {
                bent.resize(bent.size() - length);
                bent.append_range(detour);
            }
        }
        return bent;
    }

private:
    void mark(Stretch cells, Tile tile) {
        for (const Cell cell : cells) {
            m_tiles[cell] = tile;
        }
    }

    /// Valid until the next call.
    Stretch detourFor(Stretch old) {
        const Stretch head = old.first(anchorCells);
        const Stretch tail = old.last(anchorCells);
        const Cell via = anyCellOf(blockAround(m_random.pick(middleOf(old))), m_random);
        m_detour.assign_range(head);
        for (const Cell target : {via, tail.front()}) {
            addElbow(m_detour, target, oneIn(2, m_random));
        }
        m_detour.insert(m_detour.end(), tail.begin() + 1, tail.end());
        return m_detour;
    }

    /// Never shorter, or the loops would be pulled straight again.
    static bool isBetter(Stretch detour, Stretch old) {
        if (detour.size() < old.size() || std::ranges::equal(detour, old)) {
            return false;
        }
        const int gain = ugliness(old) - ugliness(detour);
        return gain >= (detour.size() > old.size() ? 1 : 0) && !touchesItself(detour);
    }

    /// False if the detour has no room.
    bool relay(Stretch old, Stretch detour) {
        mark(old, Tile::Ground);
        const bool fits = std::ranges::all_of(middleOf(detour), [&](Cell cell) {
            return m_tiles.bounds().grown(-1).contains(cell) &&
                   countAround(m_tiles, cell, Tile::Path) == 0;
        });
        mark(fits ? detour : old, Tile::Path);
        return fits;
    }

    TileGrid m_tiles;
    Random& m_random;
    Cells m_detour;
};

} // namespace

Cells meander(Cells road, CellRect map, Random& random) {
    Bender bender(road, map, random);
    for (int pass = 0; pass < meanderPasses; ++pass) {
        road = bender.bend(road);
    }
    return road;
}

} // namespace ravelin
