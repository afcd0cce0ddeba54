#include "views/board/ParticlesItem.h"

#include "views/board/Strokes.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

/// The share of its speed that a particle loses each second.
constexpr double drag = 3;

template <class T>
void addCapped(std::deque<T>& all, T one, std::size_t most) {
    while (all.size() >= most) {
        all.pop_front();
    }
    all.push_back(std::move(one));
}

} // namespace

void ParticlesItem::add(Particle particle) {
    addCapped(m_particles, std::move(particle), byQuality(m_stage.options, 60, 160, 320));
}

void ParticlesItem::add(Streak streak) {
    addCapped(m_streaks, std::move(streak), byQuality(m_stage.options, 8, 16, 24));
}

void ParticlesItem::add(const Ring& ring) {
    addCapped(m_rings, ring, byQuality(m_stage.options, 3, 6, 10));
}

void ParticlesItem::add(const Flare& flare) {
    if (!m_stage.options.hasReducedMotion) {
        addCapped(m_flares, flare, byQuality(m_stage.options, 8, 16, 32));
    }
}

bool ParticlesItem::animate(double seconds) {
    for (Particle& particle : m_particles) {
        particle.place += particle.velocity * seconds;
        particle.velocity *= std::max(1 - drag * seconds, 0.0);
        particle.velocity.ry() += particle.gravity * seconds;
    }
    return std::ranges::max({growOlder(m_particles, seconds), growOlder(m_streaks, seconds),
                             growOlder(m_rings, seconds), growOlder(m_flares, seconds)});
}

void ParticlesItem::settle() {
    m_particles.clear();
    m_flares.clear();
}

void ParticlesItem::drawStreak(const Canvas& canvas, const Streak& streak) const {
    const double left = 1 - streak.age / streak.life;
    const bool isCalm = m_stage.options.hasReducedMotion;
    const Glow glow{theme::faded(streak.colour, 0.9 * left),
                    isCalm ? 0 : std::min(1.6 * left, 1.0)};
    for (qsizetype index = 1; index < streak.points.size(); ++index) {
        strokeGlowing(canvas, {streak.points[index - 1], streak.points[index]}, streak.width, glow);
    }
}

void ParticlesItem::drawRing(const Canvas& canvas, const Ring& ring) const {
    const double left = 1 - ring.age / ring.life;
    const bool isCalm = m_stage.options.hasReducedMotion;
    const double radius = ring.radius * (isCalm ? 1 : 1 - 0.8 * left * left);
    strokeCircle(canvas, ring.centre, radius, 0.05,
                 theme::faded(ring.colour, (isCalm ? 0.4 : 0.8) * left));
}

void ParticlesItem::draw(const Canvas& canvas) {
    for (const Ring& ring : m_rings) {
        drawRing(canvas, ring);
    }
    for (const Streak& streak : m_streaks) {
        drawStreak(canvas, streak);
    }
    for (const Particle& particle : m_particles) {
        const double done = particle.age / particle.life;
        const auto frame =
            static_cast<qsizetype>(done * static_cast<double>(particle.frames.size()));
        canvas.draw(*particle.frames[std::min(frame, particle.frames.size() - 1)], particle.place,
                    particle.angle + particle.spin * particle.age, (1 - done) / particle.fading);
    }
    for (const Flare& flare : m_flares) {
        m_stage.shine(canvas, flare.place, flare.radius, flare.colour, 1 - flare.age / flare.life);
    }
}

} // namespace ravelin
