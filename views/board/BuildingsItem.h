// Gates, rally flags, castles and the town, with the damage that they have taken.
#pragma once

#include "model/game/Game.h"
#include "views/board/Layer.h"

namespace ravelin {

class BuildingsItem : public Layer {
public:
    /// Without a game, everything is whole.
    BuildingsItem(Stage& stage, const Level& level, const Game* game);

    /// Shakes the building nearest to a place.
    void shake(QPointF place);
    bool animate(double seconds) override;
    void settle() override { m_shakeLeft = 0; }

protected:
    void draw(const Canvas& canvas) override;

private:
    /// From 0 (whole) to 1.
    double damageOf(Side side) const;
    void drawBuilding(const Canvas& canvas, const QString& name, QPointF place, int state,
                      SpriteStyle::Tint tint = SpriteStyle::Tint::None);
    void drawCastle(const Canvas& canvas, QPointF place, Side side);
    void drawHouse(const Canvas& canvas, Cell cell);
    void drawGate(const Canvas& canvas, QPointF place, QPointF direction);
    void drawRouteEnds(const Canvas& canvas, const Route& route);
    /// The gate or castle on a cell, if there is one.
    void drawEnd(const Canvas& canvas, Cell cell);
    void drawTown(const Canvas& canvas, CellRect area);
    QPointF wayOutOf(Cell start) const;

    Stage& m_stage;
    const Level& m_level;
    const Game* m_game;
    QPointF m_shaken;
    double m_shakeLeft = 0;
};

} // namespace ravelin
