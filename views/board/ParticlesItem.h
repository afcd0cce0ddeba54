// Short-lived decoration: sprites, bolts, rings and flares. There is a cap on each.
#pragma once

#include "views/board/Layer.h"

#include <deque>

namespace ravelin {

struct Particle {
    /// They are shown one after another over its life.
    QVarLengthArray<Sprite*, 8> frames;
    QPointF place;
    /// In cells a second. It slows down.
    QPointF velocity{};
    double life = 0.5;
    /// In radians, and radians a second.
    double angle = 0;
    double spin = 0;
    /// In cells a second, each second.
    double gravity = 0;
    /// The last part of its life, during which it fades.
    double fading = 0.5;
    double age = 0;
};

/// A line that glows and fades.
struct Streak {
    QPolygonF points;
    QColor colour;
    /// In cells.
    double width = 0.05;
    double life = 0.2;
    double age = 0;
};

/// A circle that grows and fades.
struct Ring {
    QPointF centre;
    double radius = 1;
    QColor colour;
    double life = 0.4;
    double age = 0;
};

/// A light that dies away, seen only through the bloom.
struct Flare {
    QPointF place;
    double radius = 0.5;
    QRgb colour = 0;
    double life = 0.3;
    double age = 0;
};

class ParticlesItem : public Layer {
public:
    ParticlesItem(Stage& stage, Depth depth) : Layer(depth), m_stage(stage) {}

    void add(Particle particle);
    void add(Streak streak);
    void add(const Ring& ring);
    /// There are none with reduced motion.
    void add(const Flare& flare);

    bool animate(double seconds) override;
    void settle() override;

protected:
    void draw(const Canvas& canvas) override;

private:
    void drawStreak(const Canvas& canvas, const Streak& streak) const;
    void drawRing(const Canvas& canvas, const Ring& ring) const;

    Stage& m_stage;
    std::deque<Particle> m_particles;
    std::deque<Streak> m_streaks;
    std::deque<Ring> m_rings;
    std::deque<Flare> m_flares;
};

} // namespace ravelin
