#include "views/board/Fireworks.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/theme/Theme.h"

namespace ravelin {
namespace {

constexpr QColor electric(0x3f, 0x8c, 0xff);
constexpr QColor icy(0xb5, 0xf0, 0xff);
constexpr QColor fiery(0xff, 0xa5, 0x45);

} // namespace

Fireworks::Fireworks(Stage& stage, const Game& game, ParticlesItem& marks, ParticlesItem& air,
                     TalliesItem& tallies)
    : m_stage(stage), m_game(game), m_marks(marks), m_air(air), m_tallies(tallies) {}

double Fireworks::chance(double least, double most) {
    return least + (most - least) * m_random.between(0, 1000) / 1000;
}

int Fireworks::some(int count) {
    return static_cast<int>(count * livelinessOf(m_stage.options) + chance(0, 0.99));
}

void Fireworks::scatter(Sprite& sprite, QPointF place, int count, double speed, double life) {
    const int shown = some(count);
    for (int index = 0; index < shown; ++index) {
        const QPointF out = directionOf(fullTurn * (index + chance(0, 1)) / shown);
        m_air.add(Particle{.frames = {&sprite},
                           .place = place,
                           .velocity = out * speed * chance(0.6, 1.2),
                           .life = life * chance(0.7, 1.1)});
    }
}

void Fireworks::rise(Sprite& sprite, QPointF place) {
    const QPointF velocity =
        m_stage.options.hasReducedMotion ? QPointF() : QPointF(chance(-0.5, 0.5), -1.8);
    m_air.add(Particle{.frames = {&sprite}, .place = place, .velocity = velocity, .life = 0.7});
}

void Fireworks::blast(QPointF place, int percent) {
    if (m_stage.options.hasReducedMotion) {
        m_air.add(Particle{
            .frames = {&m_stage.sprites.effect("smoke", percent)}, .place = place, .fading = 1.5});
        return;
    }
    Particle particle{.frames = {}, .place = place, .life = 0.28 + percent / 1200.0, .fading = 0.3};
    for (const char* frame : {"blast-0", "blast-1", "blast-2", "blast-3", "blast-4", "blast-5"}) {
        particle.frames << &m_stage.sprites.effect(frame, percent);
    }
    m_air.add(Flare{place, percent / 130.0, glows::fire, particle.life * 0.7});
    m_air.add(std::move(particle));
}

QPolygonF Fireworks::jagged(QPointF from, QPointF to) {
    const int kinks = std::clamp(qRound(QLineF(from, to).length() * 4), 2, 24);
    QPolygonF points{from};
    for (int kink = 1; kink < kinks; ++kink) {
        points << from + (to - from) * kink / kinks +
                      QPointF(chance(-0.13, 0.13), chance(-0.13, 0.13));
    }
    return points << to;
}

void Fireworks::bolt(QPointF from, QPointF to) {
    constexpr double life = 0.26;
    if (m_stage.options.hasReducedMotion) {
        m_air.add(Streak{{from, to}, electric, 0.04, 2 * life});
        return;
    }
    const QPolygonF points = jagged(from, to);
    const QPointF middle = points[points.size() / 2];
    if (some(1) > 0) {
        const QPointF fork = directionOf(angleOf(to - from) + chance(-1.2, 1.2)) * 0.6;
        m_air.add(Streak{jagged(middle, middle + fork), electric, 0.018, life * 0.7});
    }
    m_air.add(Streak{points, electric, 0.04, life});
    m_air.add(Particle{.frames = {&m_stage.sprites.effect("glow", 80)}, .place = to, .life = life});
    m_air.add(Flare{middle, 0.5, glows::lightning, life});
    m_air.add(Flare{to, 0.55, glows::lightning, life});
}

void Fireworks::confetti(QPointF place, int count, double speed) {
    constexpr std::array papers{"confetti-0", "confetti-1", "confetti-2", "confetti-3"};
    for (int left = some(count); left > 0; --left) {
        const QPointF out = directionOf(chance(0, fullTurn)) * speed * chance(0.3, 1);
        m_air.add(Particle{.frames = {&m_stage.sprites.effect(m_random.pick(papers))},
                           .place = place,
                           .velocity = out - QPointF(0, 1.2),
                           .life = chance(0.7, 1.2),
                           .angle = chance(0, fullTurn),
                           .spin = chance(-12, 12),
                           .gravity = 3,
                           .fading = 0.25});
    }
}

void Fireworks::tossCoins(QPointF place, int count) {
    const double spread = std::min(count * 0.9, 2.6);
    for (int left = some(count); left > 0; --left) {
        Particle coin{.frames = {},
                      .place = place,
                      .velocity = {chance(-spread, spread), chance(-5.4, -4)},
                      .life = chance(0.6, 0.8),
                      .gravity = 11,
                      .fading = 0.2};
        for (const int width : {100, 60, 20, 60, 100, 60, 20, 60}) {
            coin.frames << &m_stage.sprites.effect("coin", 100, width);
        }
        m_air.add(std::move(coin));
    }
}

void Fireworks::dust(QPointF place) {
    const int puffs = some(8);
    for (int puff = 0; puff < puffs; ++puff) {
        const QPointF out = directionOf(fullTurn * puff / puffs);
        m_marks.add(Particle{.frames = {&m_stage.sprites.effect("smoke", 70)},
                             .place = place + out * 0.35,
                             .velocity = out * 1.1,
                             .fading = 1.2});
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
        m_air.add(Streak{{pointOf(event.from), place}, fiery, 0.06, 0.3});
    }
    if (attack.splash > Fixed{}) {
        blast(place, percentCovering(attack.splash) * 6 / 10);
        m_air.add(Ring{place, attack.splash.toDouble(), theme::text, 0.3});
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
    const double range = attack.range.toDouble();
    if (attack.reload > oneSecond) {
        m_air.add(Ring{centre, range, icy, 0.5});
        scatter(m_stage.sprites.effect("snowflake", 150), centre, 12, range * 3, 0.6);
    } else if (attack.look == u"flames") {
        scatter(m_stage.sprites.effect("flame", 80), centre, 4, 3.5, 0.4);
    } else if (attack.look == u"spikes") {
        scatter(m_stage.sprites.effect("spark", 70), centre, 2, 4, 0.2);
    }
}

void Fireworks::showKill(const Event& event) {
    const EnemyKind& kind = m_game.rules()[std::get<EnemyKindId>(event.kind)];
    const bool isBoss = ravelin::isBoss(kind);
    const QPointF place = pointOf(event.at);
    if (m_stage.options.isParty) {
        confetti(place, isBoss ? 60 : 14, isBoss ? 7 : 3.6);
        return;
    }
    blast(place, isBoss ? 190 : 70);
    scatter(m_stage.sprites.effect("debris", isBoss ? 160 : 100), place, isBoss ? 14 : 4,
            isBoss ? 5 : 2.6, 0.5);
    m_marks.add(Particle{.frames = {&m_stage.sprites.effect("scorch", isBoss ? 170 : 70)},
                         .place = place,
                         .life = 3.5,
                         .fading = 1.4});
}

void Fireworks::showIncome(const Event& event) {
    const Income& income =
        *m_game.rules()[std::get<TowerKindId>(event.kind)].stats(event.grade).income;
    const bool isPayday = event.amount > income.eachSecond.most.value;
    tossCoins(pointOf(event.at), isPayday ? 14 : 1);
    if (isPayday) {
        m_air.add(Ring{pointOf(event.at), 1, theme::money, 0.5});
        m_air.add(Flare{pointOf(event.at), 1, glows::gold, 0.7});
    }
}

void Fireworks::showHealing(QPointF place) {
    m_air.add(Ring{place, 1.5, theme::lives, 0.7});
    m_air.add(Flare{place, 1, glows::love, 0.9});
    for (int left = some(10); left > 0; --left) {
        m_air.add(Particle{.frames = {&m_stage.sprites.effect("heart", left % 2 == 0 ? 130 : 85)},
                           .place = place,
                           .velocity = directionOf(left * 2.4) * chance(1.6, 3),
                           .life = chance(1, 1.5),
                           .gravity = -2.4});
    }
}

void Fireworks::showBurst(const Event& event) {
    const QPointF place = pointOf(event.at);
    const Fixed radius = m_game.rules()[std::get<AbilityKindId>(event.kind)].airstrike->radius;
    blast(place, std::min(percentCovering(radius), 400));
    m_air.add(Ring{place, radius.toDouble(), fiery, 0.45});
    m_marks.add(
        Particle{.frames = {&m_stage.sprites.effect("scorch", 220)}, .place = place, .life = 4});
}

void Fireworks::tally(const Event& event) {
    const QPointF place = pointOf(event.at);
    const bool isRivals = event.side == Side::Rival;
    using enum Event::Type;
    if (event.type == Leak || event.type == Batter) {
        m_tallies.add({-event.amount, isRivals ? theme::lives : theme::text, place});
    } else if (event.type == Heal) {
        m_tallies.add({event.amount, theme::lives, place});
    } else if (event.type == Sell || event.type == Income || (event.type == Kill && isRivals)) {
        m_tallies.add({event.amount, theme::money, place});
    }
}

void Fireworks::decorate(const Event& event) {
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
        if (event.amount > 0) {
            blast(place + QPointF(chance(-0.35, 0.35), chance(-0.35, 0.35)), 70);
        }
        break;
    case Blow:
        m_air.add(Streak{{pointOf(event.from), place},
                         event.side == Side::Player ? theme::ally : fiery,
                         0.02,
                         0.12});
        scatter(sprites.effect("spark"), place, 1, 1.6, 0.16);
        break;
    case Mend:
        rise(sprites.effect("mend"), place);
        break;
    case Use:
        m_air.add(Ring{place, 1.4, theme::text});
        break;
    case Climb:
        rise(sprites.get("icons/warning", {.percent = 40}), place);
        break;
    case Upgrade:
        m_air.add(Ring{place, 0.85, theme::action});
        m_air.add(Flare{place, 0.7, glows::gold});
        scatter(sprites.effect("spark"), place, 9, 3, 0.45);
        break;
    case Sell:
    case Build:
        dust(place);
        break;
    case Income:
        showIncome(event);
        break;
    case Heal:
        showHealing(place);
        break;
    case Burst:
        showBurst(event);
        break;
    default:
        break;
    }
}

void Fireworks::show(const Event& event) {
    if (event.amount > 0) {
        tally(event);
    }
    // In a great battle at top speed, more would only push each other off the screen.
    const int mostEachFrame = byQuality(m_stage.options, 15, 35, 60);
    const bool isUnseen = event.type == Event::Type::Shot || event.type == Event::Type::Spawn;
    if (!isUnseen && ++m_shownThisFrame <= mostEachFrame) {
        decorate(event);
    }
}

} // namespace ravelin
