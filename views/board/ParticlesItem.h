// Short-lived decoration: sprites, bolts, rings and rising numbers. There is a cap on each.
#pragma once

#include "views/board/Layer.h"

#include <deque>

namespace ravelin {

struct Particle {
    /// They are shown one after another over its life.
    QVarLengthArray<Sprite*, 6> frames;
    QPointF place;
    /// In cells a second. It slows down.
    QPointF velocity{};
    double life = 0.5;
    double angle = 0;
    /// The last part of its life, during which it fades.
    double fading = 0.5;
    double age = 0;
};

/// A line or a circle that glows and fades.
struct Streak {
    QPainterPath path;
    QColor colour;
    /// In cells.
    double width = 0.05;
    double life = 0.2;
    /// It grows from this point, if it has one.
    std::optional<QPointF> growsFrom{};
    double age = 0;
};

struct Caption {
    QString text;
    QColor colour;
    QPointF place;
    double life = 0.9;
    double age = 0;
    std::optional<Stamp> stamp{};
};

class ParticlesItem : public Layer {
public:
    using Layer::Layer;

    void add(Particle particle);
    void add(Streak streak);
    void add(Caption caption);

    bool animate(double seconds) override;

protected:
    void draw(const Canvas& canvas) override;

private:
    std::deque<Particle> m_particles;
    std::deque<Streak> m_streaks;
    std::deque<Caption> m_captions;
};

} // namespace ravelin
