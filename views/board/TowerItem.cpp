#include "views/board/TowerItem.h"

#include "views/board/TurretAnimation.h"

namespace ravelin {
namespace {

constexpr double flourishSeconds = 0.22;
constexpr double longAgo = 1e9;

std::int64_t givenBy(const Tower& tower) {
    return tower.earned.value + tower.healed.value;
}

} // namespace

TowerItem::TowerItem(Stage& stage, const Game& game, TowerId id)
    : Layer(Depth::Towers),
      m_stage(stage),
      m_game(game),
      m_id(id),
      m_angle(-fullTurn / 8),
      m_given(givenBy(*tower())),
      m_sinceGiving(longAgo) {
    dress(false);
    animate(1);
}

void TowerItem::dress(bool withFlourish) {
    prepareGeometryChange();
    m_centre = pointOf(tower()->cell);
    m_look = lookOf(m_game.rules()[tower()->kind], tower()->grade, tower()->side);
    m_flourishLeft = withFlourish && !m_stage.options.hasReducedMotion ? flourishSeconds : 0;
}

QRectF TowerItem::boundingRect() const {
    constexpr double reach = 4;
    return {m_centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

double TowerItem::secondsSinceFiring(const Tower& tower) const {
    return tower.firedAt ? secondsIn(m_game.state.tick - *tower.firedAt - Ticks{1}) : longAgo;
}

bool TowerItem::animate(double seconds) {
    m_flourishLeft = std::max(m_flourishLeft - seconds, 0.0);
    const Tower* shown = tower();
    if (shown == nullptr) {
        return false;
    }
    const bool hasGiven = std::exchange(m_given, givenBy(*shown)) < givenBy(*shown);
    m_sinceGiving = hasGiven ? 0 : m_sinceGiving + seconds;
    if (const Enemy* target = findById(m_game.state.enemies, shown->target)) {
        const double wanted = angleOf(pointOf(target->position) - m_centre);
        // It has to be on target by the time the muzzle flashes.
        const double eagerness =
            secondsSinceFiring(*shown) < TurretAnimation::recoilSeconds ? 45 : 9;
        m_angle += std::remainder(wanted - m_angle, fullTurn) * std::min(seconds * eagerness, 1.0);
    }
    return m_flourishLeft > 0 || m_sinceGiving < 1;
}

void TowerItem::drawAura(const Canvas& canvas, const Tower& tower) {
    const std::optional<Attack>& attack = m_game.statsOf(tower).attack;
    if (!attack || attack->aims() || m_look.motion != TowerLook::Motion::Spins) {
        return;
    }
    // Motes drift out to the edge of the range, which shows it without a ring.
    const int motes = qRound(22 * livelinessOf(m_stage.options));
    Sprite& mote = attack->slow ? m_stage.sprites.effect("snowflake", 110)
                                : m_stage.sprites.effect("glob", 70);
    for (int index = 0; index < motes; ++index) {
        const double age = std::fmod(m_stage.time * 0.28 + 1.0 * index / motes, 1);
        const double angle = index * 2.4 + age * 1.1 + static_cast<double>(m_id.value % 7);
        const double distance = 0.35 + std::sqrt(age) * (attack->range.toDouble() - 0.35);
        canvas.draw(mote, m_centre + directionOf(angle) * distance, 0,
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
    Sprite& star = m_stage.sprites.effect("star", isSpecialised ? 160 : 100);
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
    const std::optional<Attack>& attack = m_game.statsOf(*shown).attack;
    const TurretMoment moment{.centre = m_centre,
                              .style = style,
                              .time = m_stage.time + 1.37 * static_cast<double>(m_id.value % 16),
                              .sinceActing = std::min(secondsSinceFiring(*shown), m_sinceGiving),
                              .reloadSeconds = attack ? secondsIn(attack->reload) : 0,
                              .angle = m_angle};
    TurretAnimation(canvas, m_stage, m_look, moment).draw();
    drawPips(canvas, *shown);
}

} // namespace ravelin
