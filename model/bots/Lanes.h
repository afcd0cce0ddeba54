// The ways that enemies will take, and the sites from which to fire on them.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

struct Lane {
    Layers layer = Layers::Ground;
    /// Toward the goal. Of a very long way, only the end.
    std::vector<Cell> cells;
};

/// For walkers and for flyers, from a bounded sample of the places where they may appear.
std::vector<Lane> lanesOf(const Game& game);

std::array<Cell, 4> middlesOfSides(CellRect area);

/// The marked burrows, and a place on each side of the town, since later ones may be anywhere.
std::vector<Cell> approachesTo(const Town& town, const Game& game);

/// The buildable cells near the lanes that hold no tower, or only a bare foundation. Those with
/// the most of the lanes around them come first.
std::vector<Cell> freeSitesBeside(const Game& game, const std::vector<Lane>& lanes);

/// At most `most` of `things`, evenly spread.
template <class T>
std::vector<T> sampleOf(const std::vector<T>& things, std::size_t most) {
    const std::size_t count = std::min(things.size(), most);
    std::vector<T> sample;
    sample.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        sample.push_back(things[index * things.size() / count]);
    }
    return sample;
}

} // namespace ravelin
