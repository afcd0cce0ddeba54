// What a board hands its mouse input to. There is one active tool at a time.
#pragma once

#include "model/base/Cell.h"

#include <QPointF>

#include <cmath>

namespace ravelin {

struct BoardInput {
    /// In cells.
    QPointF place;
    /// The one that went down or up.
    Qt::MouseButton button = Qt::NoButton;
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;

    Cell cell() const {
        return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
    }
};

class BoardTool {
public:
    virtual ~BoardTool() = default;

    virtual void press(const BoardInput& /*input*/) {}
    virtual void move(const BoardInput& /*input*/) {}
    virtual void release(const BoardInput& /*input*/) {}
    virtual void leave() {}
    /// False leaves the wheel to zoom.
    virtual bool wheel(const BoardInput& /*input*/, int /*notches*/) { return false; }
    /// Whether a drag with this button should pan the board. The tool then gets no release.
    virtual bool pansWith(Qt::MouseButton /*button*/) const { return false; }
};

} // namespace ravelin
