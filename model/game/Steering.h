// Chooses each enemy's next waypoint.
#pragma once

#include "model/game/Game.h"

namespace ravelin {

void setOut(Game& game, Enemy& enemy, const Start& start);

/// Puts a child at its parent's spot, going the same way as far as its kind allows.
void takeCourseFrom(Game& game, Enemy& child, const Enemy& parent);

/// For an enemy at the end of its leg. False when it has nowhere further to go.
bool startNextLeg(Game& game, Enemy& enemy);

/// Whether the leg ends at a goal.
bool isOnLastLeg(const Game& game, const Enemy& enemy);

/// Whether a tower or a rock is in this enemy's way.
bool needsOpenWay(const Game& game, const Enemy& enemy);

/// Sends every walker the new way at once, after the terrain has changed.
void reroute(Game& game);

/// Sends the troops that are gathering to the side's rally point, or on to the attack if it has
/// none.
void regather(Game& game, Side side);

} // namespace ravelin
