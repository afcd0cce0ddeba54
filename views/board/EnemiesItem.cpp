#include "views/board/EnemiesItem.h"

#include "model/game/Lifecycle.h"
#include "views/board/Looks.h"
#include "views/theme/Art.h"
#include "views/theme/Theme.h"

#include <numeric>

namespace ravelin {
namespace {

constexpr int barSteps = 24;
constexpr Ticks flashTicks{2};
/// Below this, in pixels a cell, bars and badges would be only noise.
constexpr int smallestDetailedCell = 12;

Stamp healthBar(int step, double width, int cellPixels) {
    const double share = static_cast<double>(step) / barSteps;
    const int height = std::max(cellPixels / 12, 3);
    const int border = std::max(height / 5, 1);
    QImage image(std::max(qRound(width * cellPixels), 4), height,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::outline);
    painter.drawRoundedRect(image.rect(), height / 2.0, height / 2.0);
    QRectF fill = image.rect().adjusted(border, border, -border, -border);
    fill.setWidth(fill.width() * share);
    painter.setBrush(share > 0.55 ? theme::good : share > 0.27 ? theme::action : theme::bad);
    painter.drawRoundedRect(fill, fill.height() / 2, fill.height() / 2);
    painter.end();
    return {image, {image.width() / 2, height}};
}

} // namespace

QPointF drawnPlaceOf(const Enemy& enemy, const Stage& stage) {
    const auto lane = static_cast<double>(enemy.id.value * 3 % 7 - 3) * 0.04;
    const QPointF facing = pointOf(enemy.facing);
    return stage.between(enemy.position, enemy.stride) + QPointF(-facing.y(), facing.x()) * lane;
}

EnemiesItem::EnemiesItem(Stage& stage, const Game& game, bool drawsFlyers)
    : Layer(drawsFlyers ? Depth::Air : Depth::Walkers),
      m_stage(stage),
      m_game(game),
      m_drawsFlyers(drawsFlyers),
      m_costumes(game.rules().enemies.size()) {}

EnemiesItem::Costume& EnemiesItem::costumeOf(EnemyKindId kind) {
    Costume& costume = m_costumes[kind.index];
    if (costume.flash != nullptr) {
        return costume;
    }
    // Art is drawn over its size, and the smallest most, which reads better on the road.
    const QSize size = art::picture(artOf(m_game.rules()[kind]), 100).size();
    const int drawnAcross = std::max(size.width(), size.height());
    const int enemyPercent = 112 + std::max(50 - drawnAcross, 0) * 3;
    using Tint = SpriteStyle::Tint;
    const auto shadow = m_drawsFlyers ? SpriteStyle::Shadow::Far : SpriteStyle::Shadow::Near;
    const auto sprite = [&](int frame, Tint tint) {
        return &m_stage.sprites.get(artOf(m_game.rules()[kind], frame),
                                    {shadow, tint, enemyPercent});
    };
    costume.frames = {{sprite(0, Tint::Ally), sprite(1, Tint::Ally)},
                      {sprite(0, Tint::None), sprite(1, Tint::None)}};
    costume.flash = sprite(0, Tint::Flash);
    const int across = drawnAcross * enemyPercent / 100;
    costume.radius = across / 200.0;
    costume.shield = &m_stage.sprites.effect("shield", across + 14);
    costume.frost = &m_stage.sprites.effect("frost", across * 7 / 4);
    costume.ring = &m_stage.sprites.effect("ally-ring", across + 8);
    return costume;
}

void EnemiesItem::placeInView(const Canvas& canvas) {
    const int margin = canvas.cellPixels();
    const QRect view = canvas.pixels().adjusted(-margin, -margin, margin, margin);
    std::vector<int> rowStarts(view.height() + 1);
    m_unsorted.clear();
    for (const Enemy& enemy : m_game.state.enemies) {
        if (m_game.kindOf(enemy).flies != m_drawsFlyers) {
            continue;
        }
        const QPoint pixel = canvas.pixelOf(drawnPlaceOf(enemy, m_stage));
        if (view.contains(pixel)) {
            m_unsorted.push_back({pixel, &enemy});
            ++rowStarts[pixel.y() - view.top() + 1];
        }
    }
    // Top to bottom overlaps properly, and keeps the frame's rows in the cache.
    std::partial_sum(rowStarts.begin(), rowStarts.end(), rowStarts.begin());
    m_placed.resize(m_unsorted.size());
    for (const Placed& placed : m_unsorted) {
        m_placed[rowStarts[placed.pixel.y() - view.top()]++] = placed;
    }
}

void EnemiesItem::drawUnderlay(const Canvas& canvas, const Placed& placed) {
    const Enemy& enemy = *placed.enemy;
    if (enemy.side == Side::Player) {
        canvas.draw(*costumeOf(enemy.kind).ring, placed.pixel);
    }
    if (enemy.slow.at(m_game.state.tick) > Percent{}) {
        canvas.draw(*costumeOf(enemy.kind).frost, placed.pixel, 0, 0.7);
    }
}

void EnemiesItem::drawBody(const Canvas& canvas, const Placed& placed) {
    const Enemy& enemy = *placed.enemy;
    const Costume& costume = costumeOf(enemy.kind);
    const Ticks now = m_game.state.tick;
    const bool isBusy =
        enemy.stride != Vec{} || enemy.isFighting || enemy.course == Course::Arrived;
    // Steps follow the distance walked, so that a slowed enemy also moves its legs slowly.
    const std::int64_t step =
        enemy.stride != Vec{} ? enemy.leg.left.raw * std::int64_t{5} / Fixed::one : now.value / 10;
    const int frame = isBusy ? static_cast<int>((step + enemy.id.value) % 2) : 0;
    const bool isFlashing = enemy.lastHit > Ticks{} && now - enemy.lastHit <= flashTicks;
    const QPoint pixel = placed.pixel - QPoint(0, frame * canvas.cellPixels() / 70);

    canvas.draw(isFlashing && enemy.side == Side::Rival ? *costume.flash
                                                        : *costume.frames[enemy.side][frame],
                pixel, angleOf(pointOf(enemy.facing)));

    if (enemy.shield > Health{}) {
        const double share = static_cast<double>(enemy.shield.value) /
                             static_cast<double>(fullShieldOf(m_game, enemy).value + 1);
        canvas.draw(*costume.shield, pixel, 0, 0.4 + 0.6 * share);
    }
}

void EnemiesItem::drawBar(const Canvas& canvas, const Placed& placed) {
    const Enemy& enemy = *placed.enemy;
    Costume& costume = m_costumes[enemy.kind.index];
    const int radius = qRound(costume.radius * canvas.cellPixels());
    if (enemy.exposure.at(m_game.state.tick) > Percent{}) {
        canvas.draw(m_stage.sprites.effect("crack"), placed.pixel + QPoint(radius, -radius) * 0.7);
    }
    if (enemy.health == enemy.fullHealth) {
        return;
    }
    while (costume.bars.size() < barSteps) {
        costume.bars.push_back(healthBar(static_cast<int>(costume.bars.size()) + 1,
                                         costume.radius * 1.4, canvas.cellPixels()));
    }
    canvas.draw(costume.bars[enemy.health.value * barSteps / enemy.fullHealth.value],
                placed.pixel - QPoint(0, radius));
}

void EnemiesItem::draw(const Canvas& canvas) {
    if (std::exchange(m_barsAt, canvas.cellPixels()) != canvas.cellPixels()) {
        for (Costume& costume : m_costumes) {
            costume.bars.clear();
        }
    }
    placeInView(canvas);
    for (const Placed& placed : m_placed) {
        drawUnderlay(canvas, placed);
    }
    for (const Placed& placed : m_placed) {
        drawBody(canvas, placed);
    }
    if (canvas.cellPixels() >= smallestDetailedCell) {
        for (const Placed& placed : m_placed) {
            drawBar(canvas, placed);
        }
    }
}

} // namespace ravelin
