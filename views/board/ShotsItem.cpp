#include "views/board/ShotsItem.h"

#include "model/game/Abilities.h"
#include "views/board/Looks.h"

namespace ravelin {

ShotsItem::ShotsItem(Stage& stage, const Game& game)
    : Layer(Depth::Shots), m_stage(stage), m_game(game) {}

void ShotsItem::drawShot(const Canvas& canvas, const Shot& shot) {
    constexpr double barrelLength = 0.4;
    constexpr Fixed fastestLob = Fixed::of(6);
    QPointF place = m_stage.between(shot.position, shot.stride);
    const double flown = QLineF(pointOf(shot.origin), place).length();
    if (flown < barrelLength) {
        return;
    }
    const Attack& attack = m_game.attackOf(shot.attacker);
    if (attack.shotSpeed <= fastestLob) {
        const double left = QLineF(place, pointOf(shot.aim)).length();
        place.ry() -= flown * left / (flown + left);
    }
    Sprite*& sprite = m_sprites[&attack];
    if (sprite == nullptr) {
        sprite = &m_stage.sprites.get(shotArtOf(attack), {.percent = 120});
    }
    canvas.draw(*sprite, place, angleOf(pointOf(shot.stride)));
}

void ShotsItem::draw(const Canvas& canvas) {
    for (const Shot& shot : m_game.state.shots) {
        drawShot(canvas, shot);
    }
    for (const Plane& plane : m_game.state.planes) {
        const auto tint =
            plane.side == Side::Rival ? SpriteStyle::Tint::Rival : SpriteStyle::Tint::None;
        const Vec stride = strideOf(m_game, plane);
        canvas.draw(m_stage.sprites.get("effects/plane", {SpriteStyle::Shadow::Far, tint, 130}),
                    m_stage.between(plane.position, stride), angleOf(pointOf(stride)));
    }
}

} // namespace ravelin
