// Turns a loop's frames into pictures of a board.
#pragma once

#include "model/live/GameLoop.h"
#include "views/board/BoardView.h"

namespace ravelin {

/// It lasts as long as the view.
void project(GameLoop& loop, BoardScene& scene, BoardView& view);

} // namespace ravelin
