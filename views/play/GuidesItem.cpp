#include "views/play/GuidesItem.h"

#include "model/game/Abilities.h"
#include "views/board/Looks.h"
#include "views/board/Marks.h"
#include "views/theme/Theme.h"

#include <QPainterPath>

namespace ravelin {
namespace {

QRectF squareOf(Cell cell) {
    return rectOf({cell.x, cell.y, 1, 1});
}

/// Light on a dark edge, so that it shows on any ground.
void drawOutlined(const Canvas& canvas, const QPainterPath& path, const QColor& colour) {
    canvas.painter().strokePath(path, canvas.pen(theme::outline, 0.13));
    canvas.painter().strokePath(path, canvas.pen(colour, 0.07));
}

void drawCursor(const Canvas& canvas, Cell cell) {
    QPainterPath corners;
    for (const double degrees : {0, 90, 180, 270}) {
        corners.addPolygon(QTransform().rotate(degrees).map(
            QPolygonF({{0.24, 0.54}, {0.54, 0.54}, {0.54, 0.24}})));
    }
    drawOutlined(canvas, corners.translated(pointOf(cell)), theme::text);
}

void drawSuggestion(const Canvas& canvas, Cell cell, double seconds) {
    const double radius = 0.72 + 0.06 * std::sin(seconds * 4);
    QPainterPath ring;
    ring.addEllipse(pointOf(cell), radius, radius);
    drawOutlined(canvas, ring, theme::action);
}

} // namespace

GuidesItem::GuidesItem(Stage& stage, const Game& game, const Hand& hand)
    : Layer(Depth::Guides), m_stage(stage), m_game(game), m_hand(hand) {}

void GuidesItem::drawGhost(const Canvas& canvas, TowerKindId kind, Cell cell,
                           const QColor& colour) {
    constexpr double opacity = 0.75;
    const TowerLook look = lookOf(m_game.rules()[kind], 0);
    drawRange(canvas, pointOf(cell), m_game.rules()[kind].levels.front().range(), colour);
    if (!look.base.isEmpty()) {
        canvas.draw(m_stage.sprites.get(look.base), pointOf(cell), 0, opacity);
    }
    canvas.draw(m_stage.sprites.get(look.turret), pointOf(cell),
                look.motion == TowerLook::Motion::Aims ? angleOf({1, -1}) : 0, opacity);
}

void GuidesItem::drawAim(const Canvas& canvas, AbilityKindId kind, Cell cell,
                         const QColor& colour) {
    const AbilityKind& ability = m_game.rules()[kind];
    if (ability.terrain) {
        for (const Cell changed : cellsChangedBy(m_game, *ability.terrain, cell)) {
            canvas.draw(
                m_stage.sprites.get("icons/" + nameOf(ability.terrain->tile), {.percent = 70}),
                pointOf(changed), 0, 0.75);
        }
        return;
    }
    const bool fliesDown = m_game.player().nextPlaneFliesDown;
    const double radius = ability.airstrike->radius.toDouble();
    const QPointF centre = pointOf(cell);
    QRectF lane = rectOf(m_game.scenario->level().tiles.bounds());
    if (fliesDown) {
        lane = {centre.x() - radius, 0, 2 * radius, lane.height()};
    } else {
        lane = {0, centre.y() - radius, lane.width(), 2 * radius};
    }
    canvas.painter().fillRect(lane, theme::faded(colour, 0.16));
    drawFrame(canvas, lane, colour, Qt::DashLine);
    canvas.draw(m_stage.sprites.effect("plane"), centre, fliesDown ? angleOf({0, 1}) : 0, 0.75);
}

void GuidesItem::drawHeld(const Canvas& canvas, const Placeable& thing, Cell cell) {
    const std::optional<Refusal> refusal = check(m_game, orderToPlace(thing, cell));
    const bool isRefused = refusal.has_value();
    const QColor colour = isRefused ? theme::verdict(false) : theme::text;
    if (const auto* tower = std::get_if<TowerKindId>(&thing)) {
        drawGhost(canvas, *tower, cell, colour);
    } else if (const auto* ability = std::get_if<AbilityKindId>(&thing)) {
        drawAim(canvas, *ability, cell, colour);
    } else {
        canvas.draw(m_stage.sprites.get("buildings/rally-flag", {.percent = 130}),
                    pointOf(cell) - QPointF(0, 0.3), 0, 0.75);
    }
    if (isRefused && refusal != Refusal::TooDear && refusal != Refusal::NotReady) {
        canvas.draw(m_stage.sprites.effect("sealed"), pointOf(cell));
    }
    drawFrame(canvas, squareOf(cell), theme::verdict(!isRefused),
              isRefused ? Qt::DashLine : Qt::SolidLine);
}

void GuidesItem::drawSelected(const Canvas& canvas, Cell cell) {
    const std::optional<Hand::Preview>& preview = m_hand.preview();
    if (const Tower* tower = findAt(m_game.state.towers, cell)) {
        const Fixed range = m_game.statsOf(*tower).range();
        drawRange(canvas, pointOf(cell), range, theme::text);
        const Fixed next =
            preview ? m_game.rules()[preview->kind].stats(preview->grade).range() : range;
        if (next != range) {
            drawRange(canvas, pointOf(cell), next, theme::verdict(true), Qt::DashLine);
        }
    } else if (preview) {
        drawGhost(canvas, preview->kind, cell, theme::text);
    }
    drawFrame(canvas, squareOf(cell), theme::action);
}

void GuidesItem::draw(const Canvas& canvas) {
    if (const std::optional<Cell> selected = m_hand.selected()) {
        drawSelected(canvas, *selected);
    }
    if (m_hand.suggested() && !m_hand.selected()) {
        drawSuggestion(canvas, *m_hand.suggested(), theme::hasMotion() ? m_stage.time : 0);
    }
    const std::optional<Cell> hovered = m_hand.hovered();
    if (!hovered || hovered == m_hand.selected()) {
        return;
    }
    if (m_hand.hasCursor()) {
        drawCursor(canvas, *hovered);
    }
    if (m_hand.held()) {
        drawHeld(canvas, *m_hand.held(), *hovered);
    } else if (isBuildable(m_game.terrain->tiles().valueOr(*hovered, Tile::Ground))) {
        drawFrame(canvas, squareOf(*hovered), theme::faded(theme::text, 0.8));
        if (const Tower* tower = findAt(m_game.state.towers, *hovered)) {
            drawRange(canvas, pointOf(*hovered), m_game.statsOf(*tower).range(), theme::text,
                      Qt::DashLine);
        }
    }
}

} // namespace ravelin
