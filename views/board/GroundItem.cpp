#include "views/board/GroundItem.h"

#include "model/game/Waves.h"
#include "views/board/Looks.h"
#include "views/board/Strokes.h"
#include "views/theme/Theme.h"

#include <numbers>

namespace ravelin {
namespace {

/// Fades in after `since` and out before `until`.
double presence(Ticks now, Ticks since, Ticks until) {
    return std::min({0.4 + secondsIn(now - since) * 5, secondsIn(until - now) * 1.5, 1.0});
}

} // namespace

GroundItem::GroundItem(Stage& stage, const Game& game)
    : Layer(Depth::Ground), m_stage(stage), m_game(game) {}

void GroundItem::draw(const Canvas& canvas) {
    drawRocks(canvas);
    drawLiquids(canvas);
    drawBurrows(canvas);
    drawPools(canvas);
    drawBombs(canvas);
}

void GroundItem::drawLiquids(const Canvas& canvas) {
    constexpr int smallestCell = 16;
    if (canvas.cellPixels() < smallestCell || m_stage.options.quality == Quality::Low ||
        m_stage.options.hasReducedMotion) {
        return;
    }
    Sprite& ripple = m_stage.sprites.effect("ripple");
    Sprite& ember = m_stage.sprites.effect("ember");
    const TileGrid& tiles = m_game.terrain->tiles();
    canvas.visibleCells(tiles.bounds()).forEach([&](Cell cell) {
        if (tiles[cell] != Tile::Water && tiles[cell] != Tile::Lava) {
            return;
        }
        // Each cell has one glint at a time, which comes up at a new spot when it has faded.
        const std::uint64_t luck = scramble(cell.x * 4099U + cell.y + 1);
        const double clock = m_stage.time * 0.45 + static_cast<double>(luck % 97) / 97;
        const double age = clock - std::floor(clock);
        Random spot(static_cast<std::int64_t>(luck + static_cast<std::uint64_t>(clock)));
        const QPointF offset(spot.between(-18, 18) / 100.0, spot.between(-22, 22) / 100.0);
        const bool isWater = tiles[cell] == Tile::Water;
        canvas.draw(isWater ? ripple : ember,
                    pointOf(cell) + offset +
                        (isWater ? QPointF(0.16, 0) : QPointF(0, -0.08)) * (age - 0.5),
                    0, std::sin(age * std::numbers::pi));
    });
}

void GroundItem::drawRocks(const Canvas& canvas) {
    for (const Patch& patch : m_game.state.patches) {
        if (patch.tile == Tile::Rock) {
            canvas.draw(m_stage.sprites.get("buildings/boulder", {SpriteStyle::Shadow::Near}),
                        pointOf(patch.cell), 0,
                        presence(m_game.state.tick, patch.since, patch.until));
        }
    }
}

void GroundItem::drawPools(const Canvas& canvas) {
    for (const Pool& pool : m_game.state.pools) {
        const PoolRule& rule = *m_game.attackOf(pool.attacker).pool;
        const double opacity =
            presence(m_game.state.tick, pool.until - ticksIn(rule.duration), pool.until);
        canvas.draw(m_stage.sprites.get(artOf(rule), {.percent = percentCovering(rule.radius)}),
                    pointOf(pool.position), 0, opacity * 0.75);
    }
}

void GroundItem::drawBurrows(const Canvas& canvas) {
    if (hasNextWave(m_game)) {
        const int pulse = 100 + 4 * qRound(2 * std::sin(m_stage.time * 4));
        for (const Cell cell : m_game.state.nextBurrows) {
            canvas.draw(m_stage.sprites.get("buildings/burrow-mark", {.percent = pulse}),
                        pointOf(cell));
        }
    }
    for (const Cell cell : openBurrows(m_game.state)) {
        canvas.draw(m_stage.sprites.get("buildings/burrow"), pointOf(cell));
    }
}

void GroundItem::drawBombs(const Canvas& canvas) {
    for (const Bomb& bomb : m_game.state.bombs) {
        const double radius = m_game.rules()[bomb.kind].airstrike->radius.toDouble();
        strokeCircle(canvas, pointOf(bomb.position), radius, 0.025, theme::faded(theme::bad, 0.55));
        canvas.draw(m_stage.sprites.get("effects/bomb",
                                        {.shadow = SpriteStyle::Shadow::Near, .percent = 140}),
                    pointOf(bomb.position));
    }
}

} // namespace ravelin
