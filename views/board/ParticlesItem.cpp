#include "views/board/ParticlesItem.h"

#include "views/theme/Theme.h"

#include <QPainterPath>

namespace ravelin {
namespace {

constexpr std::size_t mostParticles = 240;
constexpr std::size_t mostStreaks = 24;
constexpr std::size_t mostCaptions = 24;
/// The share of its speed that a particle loses each second.
constexpr double drag = 3;

template <class T>
void addCapped(std::deque<T>& all, T one, std::size_t most) {
    if (all.size() == most) {
        all.pop_front();
    }
    all.push_back(std::move(one));
}

void growOlder(auto& all, double seconds) {
    for (auto& each : all) {
        each.age += seconds;
    }
    std::erase_if(all, [](const auto& each) { return each.age >= each.life; });
}

Stamp lettering(const Caption& caption, int cellPixels) {
    const int size = std::clamp(cellPixels / 4, 11, 48);
    QPainterPath path;
    path.addText(0, 0, theme::unscaledFont(size, QFont::ExtraBold), caption.text);
    const QRect box = path.boundingRect().toAlignedRect().adjusted(-size, -size, size, size);
    QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    painter.strokePath(
        path, QPen(theme::outline, size / 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, caption.colour);
    painter.end();
    return {image, image.rect().center()};
}

void drawStreak(const Canvas& canvas, const Streak& streak) {
    const double done = streak.age / streak.life;
    QPainter& painter = canvas.painter();
    if (streak.growsFrom) {
        const double size = 1 - 0.8 * (1 - done) * (1 - done);
        const QPointF centre = *streak.growsFrom;
        const QTransform growth = QTransform::fromTranslate(centre.x(), centre.y())
                                      .scale(size, size)
                                      .translate(-centre.x(), -centre.y());
        painter.strokePath(growth.map(streak.path),
                           canvas.pen(theme::faded(streak.colour, 0.8 * (1 - done)), streak.width));
        return;
    }
    painter.strokePath(
        streak.path, canvas.pen(theme::faded(streak.colour, 0.6 * (1 - done)), streak.width * 3.2));
    painter.strokePath(streak.path,
                       canvas.pen(theme::faded(Qt::white, 1.4 * (1 - done)), streak.width));
}

} // namespace

void ParticlesItem::add(Particle particle) {
    addCapped(m_particles, std::move(particle), mostParticles);
}

void ParticlesItem::add(Streak streak) {
    addCapped(m_streaks, std::move(streak), mostStreaks);
}

void ParticlesItem::add(Caption caption) {
    addCapped(m_captions, std::move(caption), mostCaptions);
}

bool ParticlesItem::animate(double seconds) {
    for (Particle& particle : m_particles) {
        particle.place += particle.velocity * seconds;
        particle.velocity *= std::max(1 - drag * seconds, 0.0);
    }
    growOlder(m_particles, seconds);
    growOlder(m_streaks, seconds);
    growOlder(m_captions, seconds);
    return !m_particles.empty() || !m_streaks.empty() || !m_captions.empty();
}

void ParticlesItem::draw(const Canvas& canvas) {
    for (const Streak& streak : m_streaks) {
        drawStreak(canvas, streak);
    }
    for (const Particle& particle : m_particles) {
        const double done = particle.age / particle.life;
        const auto frame =
            static_cast<qsizetype>(done * static_cast<double>(particle.frames.size()));
        canvas.draw(*particle.frames[std::min(frame, particle.frames.size() - 1)], particle.place,
                    particle.angle, (1 - done) / particle.fading);
    }
    for (Caption& caption : m_captions) {
        if (!caption.stamp) {
            caption.stamp = lettering(caption, canvas.cellPixels());
        }
        const double rise = 0.25 + 0.45 * std::sqrt(caption.age / caption.life);
        canvas.draw(*caption.stamp, canvas.pixelOf(caption.place - QPointF(0, rise)));
    }
}

} // namespace ravelin
