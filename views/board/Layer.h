// One item that draws all things of one sort, because an item each would be far slower.
#pragma once

#include "views/board/Bloom.h"
#include "views/board/Canvas.h"
#include "views/board/PictureOptions.h"

#include <QGraphicsItem>
#include <QGraphicsView>

namespace ravelin {

struct Enemy;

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
    Weather,
    /// What lies above is left crisp by the post effects.
    Lens,
    Guides,
    Reveal,
};

/// Whether a frame waits for all its art, or makes do with what is ready in time.
enum class Pace { Patient, Hurried };

/// What all items of a scene draw by.
struct Stage {
    Sprites sprites;
    /// The walkers' layer sets these aside for the flyers', so that a frame reads a crowd only
    /// once.
    std::vector<const Enemy*> flyers;
    PictureOptions options;
    /// Gathered while a frame is drawn, for the bloom.
    std::vector<Light> lights;
    /// Real seconds, which stand still while the game does, and stay at 0 with reduced motion.
    double time = 0;
    /// How far the picture is from the tick before the last (0) to the last (1).
    double blend = 1;

    /// Where something is drawn that moved by `stride` in the last tick.
    QPointF between(Vec position, Vec stride) const {
        return pointOf(position) - pointOf(stride) * (1 - blend);
    }

    /// Makes the bloom glow around a place, up to `radius` cells away.
    void shine(const Canvas& canvas, QPointF place, double radius, QRgb colour, double strength) {
        const std::size_t most = byQuality(options, 16, 32, 64);
        if (options.hasBloom && strength > 0 && lights.size() < most) {
            lights.push_back({canvas.pixelOf(place), qRound(radius * canvas.cellPixels()), colour,
                              std::min(strength, 1.0)});
        }
    }
};

/// Ages things that have a `life`, drops those that are past it, and says whether any are left.
bool growOlder(auto& all, double seconds) {
    for (auto& each : all) {
        each.age += seconds;
    }
    all.erase(std::remove_if(all.begin(), all.end(),
                             [](const auto& each) { return each.age >= each.life; }),
              all.end());
    return !all.empty();
}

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
    /// Ends any such animation at once, for reduced motion.
    virtual void settle() {}
    /// Text and bars, which go over the post effects. It is called after `draw`.
    virtual void drawLabels(const Canvas& /*canvas*/) {}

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
