#include "views/board/Fireworks.h"

#include "views/board/GroundItem.h"
#include "views/board/Looks.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <numbers>

namespace ravelin {
namespace {

constexpr QColor electric(0x58, 0xa8, 0xff);
constexpr QColor icy(0xb5, 0xf0, 0xff);
constexpr QColor fiery(0xff, 0xa5, 0x45);

QPainterPath lineBetween(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

} // namespace

Fireworks::Fireworks(Stage& stage, const Game& game, ParticlesItem& marks, ParticlesItem& air)
    : m_stage(stage), m_game(game), m_marks(marks), m_air(air) {}

double Fireworks::chance(double least, double most) {
    return least + (most - least) * m_random.between(0, 1000) / 1000;
}

void Fireworks::scatter(Sprite& sprite, QPointF place, int count, double speed, double life) {
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * (index + chance(0, 1)) / count;
        m_air.add(Particle{.frames = {&sprite},
                           .place = place,
                           .velocity =
                               QPointF(std::cos(angle), std::sin(angle)) * speed * chance(0.6, 1.2),
                           .life = life * chance(0.7, 1.1)});
    }
}

void Fireworks::rise(Sprite& sprite, QPointF place) {
    m_air.add(Particle{
        .frames = {&sprite}, .place = place, .velocity = {chance(-0.5, 0.5), -1.8}, .life = 0.7});
}

void Fireworks::blast(QPointF place, int percent) {
    Particle particle{.frames = {}, .place = place, .life = 0.28 + percent / 1200.0, .fading = 0.3};
    for (const char* frame : {"blast-0", "blast-1", "blast-2", "blast-3", "blast-4", "blast-5"}) {
        particle.frames << &m_stage.sprites.effect(frame, percent);
    }
    m_air.add(std::move(particle));
}

void Fireworks::ring(QPointF centre, double radius, const QColor& colour, double life) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    m_air.add(Streak{path, colour, 0.05, life, centre});
}

void Fireworks::bolt(QPointF from, QPointF to) {
    const int kinks = std::clamp(qRound(QLineF(from, to).length() * 3.5), 2, 24);
    QPainterPath path(from);
    for (int kink = 1; kink < kinks; ++kink) {
        path.lineTo(from + (to - from) * kink / kinks +
                    QPointF(chance(-0.13, 0.13), chance(-0.13, 0.13)));
    }
    path.lineTo(to);
    m_air.add(Streak{path, electric, 0.04, 0.26});
    m_air.add(Particle{.frames = {&m_stage.sprites.effect("glow", 80)}, .place = to, .life = 0.25});
}

void Fireworks::number(const QString& pattern, const Event& event, const QColor& colour) {
    if (event.amount > 0) {
        m_air.add(Caption{pattern.arg(amountText(event.amount)), colour, pointOf(event.at)});
    }
}

const Attack& Fireworks::attackOf(const Event& event) const {
    return *m_game.rules()[std::get<TowerKindId>(event.kind)].stats(event.grade).attack;
}

void Fireworks::showHit(const Event& event) {
    const Attack& attack = attackOf(event);
    const QPointF place = pointOf(event.at);
    if (attack.delivery == Delivery::Beam && attack.chain) {
        bolt(pointOf(event.from), place);
    } else if (attack.delivery == Delivery::Beam) {
        m_air.add(Streak{lineBetween(pointOf(event.from), place), fiery, 0.06, 0.3});
    }
    if (attack.splash > Fixed{}) {
        blast(place, percentCovering(attack.splash) * 6 / 10);
        ring(place, attack.splash.toDouble(), theme::text, 0.3);
    } else if (attack.pool) {
        scatter(m_stage.sprites.get(shotArtOf(attack), {.percent = 60}), place, 6, 2.4, 0.35);
    } else if (attack.reload > oneSecond * 2) {
        blast(place, 70);
    } else if (!attack.chain) {
        scatter(m_stage.sprites.effect("spark"), place, 1, 1.6, 0.14);
    }
}

void Fireworks::showPulse(const Event& event) {
    const Attack& attack = attackOf(event);
    const QPointF centre = pointOf(event.at);
    if (attack.reload > oneSecond) {
        ring(centre, attack.range.toDouble(), icy, 0.5);
        scatter(m_stage.sprites.effect("snowflake", 150), centre, 12, attack.range.toDouble() * 3,
                0.6);
    } else if (attack.look == u"flames") {
        scatter(m_stage.sprites.effect("flame", 80), centre, 4, 3.5, 0.4);
    } else if (attack.look == u"spikes") {
        scatter(m_stage.sprites.effect("spark", 70), centre, 2, 4, 0.2);
    }
}

void Fireworks::showKill(const Event& event) {
    const EnemyKind& kind = m_game.rules()[std::get<EnemyKindId>(event.kind)];
    const bool isBoss = kind.lives >= Lives{8};
    const QPointF place = pointOf(event.at);
    blast(place, isBoss ? 190 : 70);
    scatter(m_stage.sprites.effect("debris", isBoss ? 160 : 100), place, isBoss ? 14 : 4,
            isBoss ? 5 : 2.6, 0.5);
    m_marks.add(Particle{.frames = {&m_stage.sprites.effect("scorch", isBoss ? 170 : 70)},
                         .place = place,
                         .life = 3.5,
                         .fading = 1.4});
    if (event.side == Side::Rival) {
        number(QStringLiteral("+%1"), event, theme::money);
    }
}

void Fireworks::showHarmAtHome(const Event& event) {
    if (event.amount > 0) {
        blast(pointOf(event.at) + QPointF(chance(-0.35, 0.35), chance(-0.35, 0.35)), 70);
        number(QStringLiteral("−%1"), event,
               event.side == Side::Rival ? theme::lives : theme::text);
    }
}

void Fireworks::show(const Event& event) {
    const QPointF place = pointOf(event.at);
    Sprites& sprites = m_stage.sprites;
    using enum Event::Type;
    switch (event.type) {
    case Hit:
        showHit(event);
        break;
    case Jump:
        bolt(pointOf(event.from), place);
        break;
    case Pulse:
        showPulse(event);
        break;
    case Kill:
        showKill(event);
        break;
    case Leak:
    case Batter:
        showHarmAtHome(event);
        break;
    case Blow:
        m_air.add(Streak{lineBetween(pointOf(event.from), place),
                         event.side == Side::Player ? theme::ally : fiery, 0.02, 0.12});
        scatter(sprites.effect("spark"), place, 1, 1.6, 0.16);
        break;
    case Mend:
        rise(sprites.effect("mend"), place);
        break;
    case Use:
        ring(place, 1.4, theme::text, 0.4);
        break;
    case Climb:
        rise(sprites.get("icons/warning", {.percent = 40}), place);
        break;
    case Upgrade:
        ring(place, 0.85, theme::action, 0.45);
        scatter(sprites.effect("spark"), place, 9, 3, 0.45);
        break;
    case Sell:
        number(QStringLiteral("+%1"), event, theme::money);
        [[fallthrough]];
    case Build:
        for (int puff = 0; puff < 8; ++puff) {
            const QPointF out(std::cos(puff * 0.785), std::sin(puff * 0.785));
            m_marks.add(Particle{
                {&sprites.effect("smoke", 70)}, place + out * 0.35, out * 1.1, 0.5, 0, 1.2});
        }
        break;
    case Income:
        rise(sprites.effect("coin"), place);
        number(QStringLiteral("+%1"), event, theme::money);
        break;
    case Heal:
        scatter(sprites.effect("heart"), place, 7, 2.4, 0.9);
        number(QStringLiteral("+%1"), event, theme::lives);
        break;
    case Burst: {
        const Fixed radius = m_game.rules()[std::get<AbilityKindId>(event.kind)].airstrike->radius;
        blast(place, std::min(percentCovering(radius), 400));
        ring(place, radius.toDouble(), fiery, 0.45);
        m_marks.add(
            Particle{.frames = {&sprites.effect("scorch", 220)}, .place = place, .life = 4});
        break;
    }
    default:
        break;
    }
}

} // namespace ravelin
