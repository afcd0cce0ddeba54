// The towers that can be built on one cell.
#pragma once

#include "model/live/GameModel.h"
#include "views/play/Callout.h"
#include "views/play/Hand.h"

namespace ravelin {

class ShopDialog : public Callout {
    Q_OBJECT
public:
    ShopDialog(BoardView& view, GameModel& model, Hand& hand, Cell cell);
};

} // namespace ravelin
