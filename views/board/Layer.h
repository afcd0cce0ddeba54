// One item that draws all things of one sort, because an item each would be far slower.
#pragma once

#include "views/board/Canvas.h"
#include "views/board/PictureOptions.h"

#include <QGraphicsItem>
#include <QGraphicsView>

namespace ravelin {

/// From the bottom up.
enum class Depth {
    Terrain,
    GroundMarks,
    Ground,
    Routes,
    Distances,
    Walkers,
    Towers,
    Buildings,
    Shots,
    Air,
    Effects,
    Guides,
    Reveal,
};

/// What all items of a scene draw by.
struct Stage {
    Sprites sprites;
    PictureOptions options;
    /// Real seconds, which stand still while the game does.
    double time = 0;
    /// How far the picture is from the tick before the last (0) to the last (1).
    double blend = 1;

    /// Where something is drawn that moved by `stride` in the last tick.
    QPointF between(Vec position, Vec stride) const {
        return pointOf(position) - pointOf(stride) * (1 - blend);
    }
};

class Layer : public QGraphicsItem {
public:
    explicit Layer(Depth depth) { setZValue(static_cast<int>(depth)); }

    QRectF boundingRect() const override {
        constexpr double reach = 16 * limits::coordinate;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) final {
        draw(Canvas(*painter));
    }

    /// Moves its own animation on by real seconds, and says whether it wants another frame.
    virtual bool animate(double /*seconds*/) { return false; }

protected:
    /// In place of `update`, which counts on QGraphicsView's own painting to clear its flags.
    void repaint() const {
        for (const QGraphicsView* view : scene()->views()) {
            view->viewport()->update();
        }
    }

    virtual void draw(const Canvas& canvas) = 0;
};

} // namespace ravelin
