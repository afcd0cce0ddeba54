#include "views/board/TowerItem.h"

#include "views/theme/Theme.h"

#include <numbers>

namespace ravelin {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double flourishSeconds = 0.22;
constexpr double recoilSeconds = 0.16;
constexpr double muzzleSeconds = 0.05;

} // namespace

TowerItem::TowerItem(Stage& stage, const Game& game, TowerId id)
    : Layer(Depth::Towers),
      m_stage(stage),
      m_game(game),
      m_id(id),

      m_angle(-fullTurn / 8) {
    dress(false);
    animate(1);
}

void TowerItem::dress(bool withFlourish) {
    prepareGeometryChange();
    m_centre = pointOf(tower()->cell);
    m_look = lookOf(m_game.rules()[tower()->kind], tower()->grade, tower()->side);
    m_flourishLeft = withFlourish ? flourishSeconds : 0;
}

QRectF TowerItem::boundingRect() const {
    constexpr double reach = 4;
    return {m_centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

double TowerItem::secondsSinceFiring(const Tower& tower) const {
    return tower.firedAt ? secondsIn(m_game.state.tick - *tower.firedAt - Ticks{1}) : 1e9;
}

bool TowerItem::animate(double seconds) {
    m_flourishLeft = std::max(m_flourishLeft - seconds, 0.0);
    const Tower* shown = tower();
    if (const Enemy* target =
            shown != nullptr ? findById(m_game.state.enemies, shown->target) : nullptr) {
        const double wanted = angleOf(pointOf(target->position) - m_centre);
        // It has to be on target by the time the muzzle flashes.
        const double eagerness = secondsSinceFiring(*shown) < recoilSeconds ? 45 : 9;
        m_angle += std::remainder(wanted - m_angle, fullTurn) * std::min(seconds * eagerness, 1.0);
    }
    return m_flourishLeft > 0;
}

void TowerItem::drawAura(const Canvas& canvas, const Tower& tower) {
    const std::optional<Attack>& attack = m_game.statsOf(tower).attack;
    if (!attack || attack->aims() || m_look.motion != TowerLook::Motion::Spins) {
        return;
    }
    // Motes drift out to the edge of the range, which shows it without a ring.
    constexpr int motes = 22;
    Sprite& mote = attack->slow ? m_stage.sprites.effect("snowflake", 110)
                                : m_stage.sprites.effect("glob", 70);
    for (int index = 0; index < motes; ++index) {
        const double age = std::fmod(m_stage.time * 0.28 + 1.0 * index / motes, 1);
        const double angle = index * 2.4 + age * 1.1 + static_cast<double>(m_id.value % 7);
        const double distance = 0.35 + std::sqrt(age) * (attack->range.toDouble() - 0.35);
        canvas.draw(mote, m_centre + QPointF(std::cos(angle), std::sin(angle)) * distance, 0,
                    std::min(age * 8, (1 - age) * 3));
    }
}

void TowerItem::drawPips(const Canvas& canvas, const Tower& tower) const {
    const TowerKind& kind = m_game.rules()[tower.kind];
    if (kind.gradeCount() == 1 || m_look.base.isEmpty()) {
        return;
    }
    const bool isSpecialised = kind.isSpecialised(tower.grade);
    const int count = isSpecialised ? 1 : tower.grade + 1;
    Sprite& star = m_stage.sprites.get("icons/star", {.percent = isSpecialised ? 28 : 17});
    for (int pip = 0; pip < count; ++pip) {
        canvas.draw(star, m_centre + QPointF((pip - (count - 1) / 2.0) * 0.16, 0.39));
    }
}

void TowerItem::draw(const Canvas& canvas) {
    const Tower* shown = tower();
    if (shown == nullptr) {
        return;
    }
    const SpriteStyle style{.shadow = SpriteStyle::Shadow::Near,
                            .percent = 100 + 8 * qRound(3 * m_flourishLeft / flourishSeconds)};
    drawAura(canvas, *shown);
    if (!m_look.base.isEmpty()) {
        canvas.draw(m_stage.sprites.get(m_look.base, style), m_centre);
    }
    Sprite& turret = m_stage.sprites.get(m_look.turret, style);
    const double sinceFiring = secondsSinceFiring(*shown);
    switch (m_look.motion) {
    case TowerLook::Motion::Aims: {
        const QPointF forward(std::cos(m_angle), std::sin(m_angle));
        const double kick = std::min(
            secondsIn(m_game.statsOf(*shown).attack.value_or(Attack{}).reload) * 0.2, 0.13);
        canvas.draw(turret,
                    m_centre - forward * kick * std::max(1 - sinceFiring / recoilSeconds, 0.0),
                    m_angle);
        if (sinceFiring < muzzleSeconds) {
            canvas.draw(m_stage.sprites.effect("muzzle", kick < 0.1 ? 70 : 120),
                        m_centre + forward * 0.45, m_angle);
        }
        break;
    }
    case TowerLook::Motion::Spins:
        canvas.draw(turret, m_centre, std::fmod(m_stage.time * 0.8, fullTurn));
        canvas.draw(m_stage.sprites.effect("glow"), m_centre, 0, 0.8 - sinceFiring * 3);
        break;
    case TowerLook::Motion::Still:
        canvas.draw(turret, m_centre);
        break;
    }
    drawPips(canvas, *shown);
}

} // namespace ravelin
