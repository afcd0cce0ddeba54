// The difference between two levels, in about the memory that the difference takes.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

class LevelPatch {
public:
    /// Applied to `from`, it gives `to`.
    LevelPatch(const Level& from, const Level& to);

    /// Trades what the patch holds with the level, so that applying it again undoes it.
    void apply(Level& level);

private:
    struct Run {
        Cell first;
        std::vector<Tile> tiles;
    };

    std::vector<Run> m_runs;
    /// In place of the runs when the size changes.
    std::optional<TileGrid> m_grid;
    /// They stand in for all waves but so many at the start and at the end.
    std::vector<Wave> m_waves;
    std::ptrdiff_t m_wavesBefore = 0;
    std::ptrdiff_t m_wavesAfter = 0;
    /// Without tiles and waves.
    Level m_rest;
};

/// The smallest rectangle around the cells that differ. The grids have one size.
CellRect differenceOf(const TileGrid& a, const TileGrid& b);

} // namespace ravelin
