// The shipped levels as a journey: their order, their chapters, and which are open to the player.
#pragma once

#include "model/live/Progress.h"
#include "model/storage/LevelFile.h"

namespace ravelin {

class Campaign {
public:
    struct Stop {
        ShippedLevel shipped;
        Level level;
    };

    /// Stops in a row that share a biome.
    struct Chapter {
        Biome biome = Biome::Meadow;
        int first = 0;
        int count = 0;

        bool contains(int stop) const { return stop >= first && stop < first + count; }
    };

    Campaign();

    /// The campaign's stops come first, and then the bonus levels.
    const Stop& operator[](int stop) const { return m_stops[stop]; }
    int length() const { return m_length; }
    int lengthWithBonus() const { return static_cast<int>(m_stops.size()); }
    std::vector<Chapter> chapters() const;

    /// Where the game is a shipped level, with nothing changed but its difficulty.
    std::optional<int> stopOf(const Scenario& scenario) const;

    /// A win opens the next stop.
    bool isOpen(int stop, const Progress& progress) const;
    /// The first that is not yet won, or else the last.
    int frontier(const Progress& progress) const;
    int starsIn(const Chapter& chapter, const Progress& progress) const;

private:
    std::vector<Stop> m_stops;
    int m_length = 0;
};

} // namespace ravelin
