// The groups of enemies that the next waves bring, and how fast a tower would wear each down.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

/// Enemies of one kind that come in a file.
struct Threat {
    EnemyKindId kind;
    Layers layer = Layers::Ground;
    std::int64_t count = 1;
    /// Of one, with its shield.
    Health health;
    /// Of all, with what comes out of them.
    Health bulk;
    /// From the first to the last.
    Millis duration;
    /// How long one takes to cross a cell.
    Millis pace;
};

/// The worst group of each kind in the running waves and so many after them. Those of the last
/// `remembered` waves count too, as strong as they would be now.
std::vector<Threat> threatsAhead(const Game& game, int waves, int remembered);

/// The millionths of the threat's bulk that a tower takes off in each second of firing.
std::int64_t biteOf(const TowerStats& stats, const Threat& threat);

} // namespace ravelin
