#include "views/board/EnemiesItem.h"

#include "model/game/Lifecycle.h"
#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/board/Strokes.h"
#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <numeric>

namespace ravelin {
namespace {

constexpr Ticks flashTicks{2};
/// Below this, in pixels a cell, bars and badges would be only noise.
constexpr int smallestDetailedCell = 12;
/// Below this, a walker's shadow is less than a pixel long, and would double the cost of drawing
/// it.
constexpr int smallestCellWithShadow = 16;
/// In a larger crowd, nobody follows one enemy closely.
constexpr std::size_t largestSmallCrowd = 600;

/// From -1 to 1.
double signedShareOf(std::uint64_t bits) {
    return static_cast<std::int32_t>(bits) / 0x1p31;
}

} // namespace

EnemiesItem::EnemiesItem(Stage& stage, const Game& game, bool drawsFlyers)
    : Layer(drawsFlyers ? Depth::Air : Depth::Walkers),
      m_stage(stage),
      m_game(game),
      m_drawsFlyers(drawsFlyers),
      m_isSiege(game.scenario->isSiege()),
      m_scatter(wantedScatter()) {}

bool EnemiesItem::isCrowded() const {
    return m_game.state.enemies.size() > largestSmallCrowd;
}

double EnemiesItem::wantedScatter() const {
    constexpr double inHorde = 0.55;
    return isCrowded() && !m_isSiege ? inHorde : 0;
}

bool EnemiesItem::animate(double seconds) {
    constexpr double cellsEachSecond = 0.08;
    const double most = cellsEachSecond * seconds;
    m_scatter += std::clamp(wantedScatter() - m_scatter, -most, most);
    return false;
}

void EnemiesItem::dress(Costume& costume, const EnemyKind& kind) {
    // Art is drawn over its size, and the smallest most, which reads better on the road.
    const QSize size = art::picture(artOf(kind), 100).size();
    const int drawnAcross = std::max(size.width(), size.height());
    const int percent = 112 + std::max(50 - drawnAcross, 0) * 3;
    const int across = drawnAcross * percent / 100;
    using enum SpriteStyle::Shadow;
    const auto shadow = m_drawsFlyers                                   ? Far
                        : m_dressedFor.second >= smallestCellWithShadow ? Near
                                                                        : None;
    Sprites& sprites = m_stage.sprites;
    for (const Side side : bothSides) {
        const auto tint = side == Side::Player
                              ? SpriteStyle::Tint::Ally
                              : hostileTint(m_stage.options, m_game.scenario->level().mode);
        const auto steps = [&](bool isLit) {
            const SpriteStyle style{shadow, tint, percent, 100, isLit};
            return std::array{&sprites.get(artOf(kind, 0), style),
                              &sprites.get(artOf(kind, 1), style)};
        };
        costume.bodies[side] = {steps(false), steps(!m_stage.options.hasReducedMotion)};
        costume.bars[side] = {across / 200.0, m_dressedFor.second, side, m_stage.options};
    }
    costume.radius = across / 200.0;
    costume.isBoss = isBoss(kind);
    costume.shield = &sprites.effect("shield", across + 14);
    costume.frost = &sprites.effect("frost", across * 7 / 4);
    costume.ring = &sprites.effect("ally-ring", across + 8);
    costume.crack = &sprites.effect("crack");
    const int hatPercent = 50 + across * 3 / 4;
    costume.hats = {&sprites.effect("hat-0", hatPercent), &sprites.effect("hat-1", hatPercent),
                    &sprites.effect("hat-2", hatPercent)};
}

EnemiesItem::Costume& EnemiesItem::costumeOf(EnemyKindId kind) {
    Costume& costume = m_costumes[kind.index];
    if (costume.shield == nullptr) {
        dress(costume, m_game.rules()[kind]);
    }
    return costume;
}

/// Each keeps to a lane of its own, so that those on one spot can be told apart.
QPointF EnemiesItem::laneOf(const Enemy& enemy, const Costume& costume) const {
    // Ids that follow each other land far apart.
    constexpr std::uint64_t goldenStride = 0x9e3779b9;
    const double room = std::max(0.33 - costume.radius * 0.3, 0.0);
    const double lane = signedShareOf(enemy.id.value * goldenStride) * room;
    const std::uint64_t luck = scramble(enemy.id.value);
    const QPointF stray(signedShareOf(luck), signedShareOf(luck >> 32U));
    // Troops turn on the spot to fight, and a lane at their side would swing round with them.
    if (m_isSiege) {
        return {stray.x() * room, lane};
    }
    return QPointF(-enemy.facing.y.toDouble(), enemy.facing.x.toDouble()) * lane +
           stray * m_scatter;
}

int EnemiesItem::stepOf(const Enemy& enemy) const {
    const bool isMoving = enemy.stride != Vec{};
    const bool isBusy = isMoving || enemy.isFighting || enemy.course == Course::Arrived;
    // Steps follow the distance walked, so that a slowed enemy also moves its legs slowly.
    const std::int64_t step =
        isMoving ? enemy.leg.left.raw * std::int64_t{5} / Fixed::one : m_game.state.tick.value / 10;
    return isBusy ? static_cast<int>((step + enemy.id.value) & 1) : 0;
}

bool EnemiesItem::isAdorned(const Enemy& enemy) const {
    const Ticks now = m_game.state.tick;
    return m_stage.options.isParty || enemy.side == Side::Player || enemy.shield > Health{} ||
           now < enemy.slow.until || now < enemy.exposure.until;
}

void EnemiesItem::place(const Canvas& canvas, const QRect& view, const Enemy& enemy) {
    Costume& costume = costumeOf(enemy.kind);
    const int side = canvas.cellPixels();
    const QPointF place = m_stage.between(enemy.position, enemy.stride) + laneOf(enemy, costume);
    const QPoint halves = (place * (2 * canvas.scale())).toPoint();
    QPoint pixel = QPoint(halves.x() >> 1, halves.y() >> 1) + canvas.origin();
    const int step = stepOf(enemy);
    pixel.ry() -= m_stage.options.hasReducedMotion ? 0 : step * (side / 70);
    if (!view.contains(pixel)) {
        return;
    }
    const bool isLostInCrowd = isCrowded() && !costume.isBoss;
    if (isCrowded() && costume.isBoss) {
        m_bosses.emplace_back(place, costume.radius);
    }
    // With every other turn, a crowd's stamps fit the cache.
    const Pose pose{turnOf(angleOf(pointOf(enemy.facing))) & (isLostInCrowd ? ~1 : ~0),
                    m_glides ? (halves.x() & 1) | (halves.y() & 1) << 1 : 0};
    const bool isLit = enemy.lastHit > Ticks{} && m_game.state.tick - enemy.lastHit <= flashTicks;
    const bool hasBar = enemy.health != enemy.fullHealth && side >= smallestDetailedCell;
    // A boss is drawn over the crowd, or it would be lost in it.
    m_unsorted.push_back(
        {pixel, costume.isBoss ? view.height() : pixel.y() - view.top(),
         &costume.bodies[enemy.side][isLit ? 1 : 0][step]->stamp(side, pose),
         hasBar ? &costume.bars[enemy.side].showing(enemy.health, enemy.fullHealth) : nullptr,
         isAdorned(enemy) ? &enemy : nullptr});
}

void EnemiesItem::placeInView(const Canvas& canvas) {
    const int margin = canvas.cellPixels();
    const QRect view = canvas.pixels().adjusted(-margin, -margin, margin, margin);
    const RuleSet& rules = m_game.rules();
    m_unsorted.clear();
    m_bosses.clear();
    if (m_drawsFlyers) {
        for (const Enemy* flyer : std::exchange(m_stage.flyers, {})) {
            place(canvas, view, *flyer);
        }
    } else {
        m_stage.flyers.clear();
        for (const Enemy& enemy : m_game.state.enemies) {
            if (rules[enemy.kind].flies) {
                m_stage.flyers.push_back(&enemy);
            } else {
                place(canvas, view, enemy);
            }
        }
    }
    // Top to bottom overlaps properly, and keeps the frame's rows in the cache.
    std::vector<int> rowStarts(view.height() + 2);
    for (const Placed& placed : m_unsorted) {
        ++rowStarts[placed.rank + 1];
    }
    std::partial_sum(rowStarts.begin(), rowStarts.end(), rowStarts.begin());
    m_placed.resize(m_unsorted.size());
    for (const Placed& placed : m_unsorted) {
        m_placed[rowStarts[placed.rank]++] = placed;
    }
}

void EnemiesItem::drawUnder(const Canvas& canvas, const Enemy& enemy, QPoint pixel) {
    const Costume& costume = costumeOf(enemy.kind);
    if (enemy.side == Side::Player) {
        canvas.draw(*costume.ring, pixel);
    }
    if (enemy.slow.at(m_game.state.tick) > Percent{}) {
        canvas.draw(*costume.frost, pixel, 0, 0.7);
    }
}

void EnemiesItem::drawOver(const Canvas& canvas, const Enemy& enemy, QPoint pixel) {
    const Costume& costume = costumeOf(enemy.kind);
    if (m_stage.options.isParty) {
        canvas.draw(*costume.hats[enemy.id.value % costume.hats.size()], pixel);
    }
    if (enemy.shield > Health{}) {
        const double share = static_cast<double>(enemy.shield.value) /
                             static_cast<double>(fullShieldOf(m_game, enemy).value + 1);
        canvas.draw(*costume.shield, pixel, 0, 0.4 + 0.6 * share);
    }
    if (enemy.exposure.at(m_game.state.tick) > Percent{} &&
        canvas.cellPixels() >= smallestDetailedCell) {
        const int off = qRound(costume.radius * canvas.cellPixels() * 0.7);
        canvas.draw(*costume.crack, pixel + QPoint(off, -off));
    }
}

void EnemiesItem::draw(const Canvas& canvas) {
    constexpr int leastCellPixels = 8;
    drawAll(canvas.withArtOf(leastCellPixels));
}

void EnemiesItem::drawAll(const Canvas& canvas) {
    constexpr int largestGlidingCell = 160;
    if (const std::pair wanted{m_stage.options, canvas.cellPixels()}; m_dressedFor != wanted) {
        m_dressedFor = wanted;
        m_costumes.assign(m_game.rules().enemies.size(), {});
    }
    m_glides = m_stage.options.quality != Quality::Low && !isCrowded() &&
               canvas.cellPixels() <= largestGlidingCell;
    placeInView(canvas);
    for (const Placed& placed : m_placed) {
        if (placed.adorned != nullptr) {
            drawUnder(canvas, *placed.adorned, placed.pixel);
        }
    }
    for (const Placed& placed : m_placed) {
        canvas.draw(*placed.body, placed.pixel);
        if (placed.adorned != nullptr) {
            drawOver(canvas, *placed.adorned, placed.pixel);
        }
    }
}

void EnemiesItem::drawLabels(const Canvas& canvas) {
    for (const Placed& placed : m_placed) {
        if (placed.bar != nullptr) {
            canvas.draw(*placed.bar, placed.pixel);
        }
    }
    constexpr std::size_t mostRinged = 24;
    for (const auto& [centre, radius] :
         std::span(m_bosses).first(std::min(m_bosses.size(), mostRinged))) {
        const double around = std::max(1.7 * radius, 8 / canvas.scale());
        strokeCircle(canvas, centre, around, 0.4 * around, theme::outline);
        strokeCircle(canvas, centre, around, 0.2 * around, theme::text);
    }
}

} // namespace ravelin
