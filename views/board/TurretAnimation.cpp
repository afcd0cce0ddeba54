#include "views/board/TurretAnimation.h"

#include "model/base/Random.h"

namespace ravelin {
namespace {

double fractionOf(double value) {
    return value - std::floor(value);
}

/// Rises from 0 to 1 and falls again as `share` goes from 0 to 1, and is 0 outside that.
double hump(double share) {
    return std::sin(std::clamp(share, 0.0, 1.0) * std::numbers::pi);
}

/// An angle that jumps to a new value each time `count` passes a whole number.
double angleFor(double count) {
    return static_cast<double>(scramble(static_cast<std::uint64_t>(count) + 1) % 16) * fullTurn /
           16;
}

} // namespace

TurretAnimation::TurretAnimation(const Canvas& canvas, Stage& stage, const TowerLook& look,
                                 const TurretMoment& moment)
    : m_canvas(canvas), m_stage(stage), m_look(look), m_moment(moment) {}

void TurretAnimation::drawTurret(double angle, int swelling, QPointF offset) const {
    SpriteStyle style = m_moment.style;
    style.percent += swelling;
    m_canvas.draw(m_stage.sprites.get(m_look.turret, style), m_moment.centre + offset, angle);
}

void TurretAnimation::drawEffect(const char* name, QPointF offset, double angle, double opacity,
                                 int percent) const {
    if (opacity > 0) {
        m_canvas.draw(m_stage.sprites.effect(name, percent), m_moment.centre + offset, angle,
                      opacity);
    }
}

void TurretAnimation::shine(QRgb colour, double radius, double strength) const {
    m_stage.shine(m_canvas, m_moment.centre, radius, colour, strength);
}

double TurretAnimation::afterglow(double seconds) const {
    return std::clamp(1 - m_moment.sinceActing / seconds, 0.0, 1.0);
}

bool TurretAnimation::isLively() const {
    return m_stage.options.quality != Quality::Low;
}

void TurretAnimation::aim() const {
    constexpr double muzzleSeconds = 0.05;
    const QPointF forward = directionOf(m_moment.angle);
    const double kick = std::min(m_moment.reloadSeconds * 0.2, 0.13);
    drawTurret(m_moment.angle, 0, -forward * kick * afterglow(recoilSeconds));
    if (m_moment.sinceActing < muzzleSeconds) {
        drawEffect("muzzle", forward * 0.45, m_moment.angle, 1, kick < 0.1 ? 70 : 120);
    }
    m_stage.shine(m_canvas, m_moment.centre + forward * 0.6, 0.25 + 2 * kick, glows::fire,
                  afterglow(2 * muzzleSeconds));
}

void TurretAnimation::spin() const {
    drawTurret(fractionOf(m_moment.time / 8) * fullTurn);
    drawEffect("glow", {}, 0, 0.8 * afterglow(0.27));
}

/// It charges up between strikes, and arcs leap from its core more wildly as it does.
void TurretAnimation::crackle() const {
    constexpr double arcsEachSecond = 11;
    constexpr std::array arcs{"arc-0", "arc-1", "arc-2"};
    const double strike = afterglow(0.3);
    const double charge =
        std::min(m_moment.sinceActing / std::max(m_moment.reloadSeconds, 0.1), 1.0);
    const double hum = 0.85 + 0.15 * std::sin(m_moment.time * 5);
    drawTurret(fractionOf(m_moment.time / 6) * fullTurn, 6 * qRound(2 * strike));
    const int count = strike > 0 ? 3 : isLively() ? qRound(2 * charge) : 0;
    for (int arc = 0; arc < count; ++arc) {
        const double clock = m_moment.time * arcsEachSecond + arc * 100.37;
        drawEffect(arcs[static_cast<std::size_t>(clock) % arcs.size()], {}, angleFor(clock),
                   1.4 - fractionOf(clock), strike > 0 ? 140 : 100);
    }
    drawEffect("glow", {}, 0, 0.75 * charge * hum, 50);
    drawEffect("glow", {}, 0, 0.7 * strike, 110);
    shine(glows::lightning, 0.45 + 0.4 * strike, 0.3 * charge * hum + 0.7 * strike);
}

/// A coin spins in a toothed well, which turns a notch with each payment.
void TurretAnimation::mint() const {
    const double paid = afterglow(0.35);
    drawTurret(0, 4 * qRound(2 * hump(paid)));
    drawEffect("mint-well", {}, -paid * paid * fullTurn / 8, 1);
    const double facing = std::abs(std::cos(m_moment.time * 2.4));
    const int width = std::max(10 * qRound(10 * std::pow(facing, 0.7)), 20);
    m_canvas.draw(m_stage.sprites.effect("coin", 140, width),
                  m_moment.centre - QPointF(0, 0.1 * hump(paid)));
    twinkle();
}

/// A vault's wheel feels for the combination, and whirls as it pays.
void TurretAnimation::unlock() const {
    const double paid = afterglow(0.6);
    drawTurret();
    drawEffect("vault-wheel", {}, 0.7 * std::sin(m_moment.time * 1.1) - paid * paid * fullTurn / 3,
               1);
    twinkle();
}

/// Scrap flies to a magnet.
void TurretAnimation::attract() const {
    constexpr QPointF poles(0.12, 0);
    constexpr int pieces = 3;
    drawTurret(0, 4 * qRound(2 * hump(afterglow(0.35))));
    for (int piece = 0; isLively() && piece < pieces; ++piece) {
        const double clock = m_moment.time * 0.6 + piece * 100.33;
        const double done = fractionOf(clock);
        drawEffect(piece == 0 ? "coin" : "debris",
                   poles + directionOf(angleFor(clock)) * 0.8 * (1 - done * done * done),
                   angleFor(clock * 6), done * 3, piece == 0 ? 70 : 120);
    }
    twinkle();
}

void TurretAnimation::twinkle() const {
    for (int glint = 0; isLively() && glint < 2; ++glint) {
        const double clock = m_moment.time * 0.7 + glint * 100.5;
        const double shown = hump(fractionOf(clock) * 2);
        drawEffect("glint", directionOf(angleFor(clock)) * 0.27, 0, shown * 2,
                   40 + 20 * qRound(3 * shown));
    }
    shine(glows::gold, 0.5, 0.45 * afterglow(0.4));
}

/// Two beats and a rest, and a ripple that spreads from each pair.
void TurretAnimation::beat() const {
    constexpr double beatSeconds = 1.25;
    const double done = fractionOf(m_moment.time / beatSeconds);
    const double pulse = hump(done / 0.17) + 0.65 * hump((done - 0.2) / 0.17);
    const double healed = afterglow(0.9);
    if (isLively()) {
        drawEffect("pulse", {}, 0, 0.9 * (1 - done / 0.6), 70 + 5 * qRound(20 * done));
    }
    drawTurret(0, 3 * qRound(std::max(4 * pulse, 8 * hump(healed))));
    shine(glows::love, 0.5, 0.3 * pulse);
    floatHearts();
}

void TurretAnimation::wave() const {
    const double sway = std::sin(m_moment.time * 1.7);
    SpriteStyle style = m_moment.style;
    style.percent += 3 * qRound(6 * hump(afterglow(0.9)));
    style.widthPercent = 94 + 3 * qRound(2 * std::sin(m_moment.time * 3.4));
    m_canvas.draw(m_stage.sprites.get(m_look.turret, style),
                  m_moment.centre + QPointF(0.02, 0) * sway);
    floatHearts();
}

void TurretAnimation::floatHearts() const {
    for (int heart = 0; isLively() && heart < 2; ++heart) {
        const double clock = m_moment.time * 0.4 + heart * 100.5;
        const double done = fractionOf(clock);
        const double across = 0.3 * std::cos(angleFor(clock)) + 0.06 * std::sin(done * 9);
        drawEffect("heart", {across, -0.2 - 0.55 * done}, 0, 1.5 * hump(done), 65);
    }
}

void TurretAnimation::draw() const {
    using enum TowerLook::Motion;
    if (m_stage.options.hasReducedMotion) {
        drawTurret(m_look.motion == Aims ? m_moment.angle : 0);
        return;
    }
    switch (m_look.motion) {
    case Aims:
        return aim();
    case Spins:
        return spin();
    case Crackles:
        return crackle();
    case Mints:
        return mint();
    case Unlocks:
        return unlock();
    case Attracts:
        return attract();
    case Beats:
        return beat();
    case Waves:
        return wave();
    case Still:
        return drawTurret();
    }
}

} // namespace ravelin
