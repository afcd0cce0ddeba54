#include "model/workshop/LevelPatch.h"

#include <cstring>
#include <span>

namespace ravelin {
namespace {

/// Calls `visit(first cell, length)` for each row that differs, from its first to its last change.
void forEachChangedRun(const TileGrid& a, const TileGrid& b, auto&& visit) {
    for (int y = 0; y < a.height(); ++y) {
        const std::span one(&a[{0, y}], a.width());
        const std::span other(&b[{0, y}], b.width());
        if (std::memcmp(one.data(), other.data(), one.size_bytes()) != 0) {
            const auto first = std::ranges::mismatch(one, other).in1 - one.begin();
            const auto end =
                one.rend() - std::mismatch(one.rbegin(), one.rend(), other.rbegin()).first;
            visit(Cell{static_cast<int>(first), y}, static_cast<int>(end - first));
        }
    }
}

} // namespace

LevelPatch::LevelPatch(const Level& from, const Level& to) : m_rest(to) {
    TileGrid tiles = std::exchange(m_rest.tiles, {});
    m_rest.waves = {};
    if (from.tiles.bounds() != tiles.bounds()) {
        m_grid = std::move(tiles);
    } else {
        forEachChangedRun(from.tiles, tiles, [&](Cell first, int length) {
            m_runs.push_back({first, {&tiles[first], &tiles[first] + length}});
        });
    }
    const std::vector<Wave>& old = from.waves.waves;
    const std::vector<Wave>& waves = to.waves.waves;
    m_wavesBefore = std::ranges::mismatch(old, waves).in1 - old.begin();
    m_wavesAfter = std::mismatch(old.rbegin(), old.rend() - m_wavesBefore, waves.rbegin(),
                                 waves.rend() - m_wavesBefore)
                       .first -
                   old.rbegin();
    m_waves.assign(waves.begin() + m_wavesBefore, waves.end() - m_wavesAfter);
}

void LevelPatch::apply(Level& level) {
    std::swap(level, m_rest);
    std::swap(level.tiles, m_rest.tiles);
    std::swap(level.waves, m_rest.waves);

    if (m_grid) {
        std::swap(level.tiles, *m_grid);
    }
    for (Run& run : m_runs) {
        std::swap_ranges(run.tiles.begin(), run.tiles.end(), &level.tiles[run.first]);
    }
    std::vector<Wave>& waves = level.waves.waves;
    std::vector<Wave> taken(waves.begin() + m_wavesBefore, waves.end() - m_wavesAfter);
    waves.insert(waves.erase(waves.begin() + m_wavesBefore, waves.end() - m_wavesAfter),
                 m_waves.begin(), m_waves.end());
    m_waves = std::move(taken);
}

CellRect differenceOf(const TileGrid& a, const TileGrid& b) {
    CellRect changed;
    forEachChangedRun(a, b, [&](Cell first, int length) {
        changed = changed.united({first.x, first.y, length, 1});
    });
    return changed;
}

} // namespace ravelin
