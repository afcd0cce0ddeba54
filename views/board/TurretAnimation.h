// How a turret moves, at rest and when it acts: one frame of it.
#pragma once

#include "views/board/Layer.h"
#include "views/board/Looks.h"

namespace ravelin {

/// Where a tower is in its routine.
struct TurretMoment {
    QPointF centre;
    SpriteStyle style;
    /// In seconds. Each tower's clock is a little off, so that neighbours do not move as one.
    double time = 0;
    /// Since it last fired, paid or healed.
    double sinceActing = 0;
    double reloadSeconds = 0;
    /// Where it aims, in radians.
    double angle = 0;
};

class TurretAnimation {
public:
    static constexpr double recoilSeconds = 0.16;

    TurretAnimation(const Canvas& canvas, Stage& stage, const TowerLook& look,
                    const TurretMoment& moment);

    void draw() const;

private:
    void drawTurret(double angle = 0, int swelling = 0, QPointF offset = {}) const;
    void drawEffect(const char* name, QPointF offset, double angle, double opacity,
                    int percent = 100) const;
    void shine(QRgb colour, double radius, double strength) const;
    /// From 1 as it acts, down to 0 after `seconds`.
    double afterglow(double seconds) const;
    bool isLively() const;

    void aim() const;
    void spin() const;
    void crackle() const;
    void mint() const;
    void unlock() const;
    void attract() const;
    void twinkle() const;
    void beat() const;
    void wave() const;
    void floatHearts() const;

    const Canvas& m_canvas;
    Stage& m_stage;
    const TowerLook& m_look;
    TurretMoment m_moment;
};

} // namespace ravelin
