// Which art stands for a kind. One that names none we ship gets the look of what it does.
#pragma once

#include "model/game/Side.h"
#include "model/rules/RuleSet.h"

#include <QIcon>

namespace ravelin {

struct TowerLook {
    enum class Motion { Aims, Spins, Still };

    /// Empty for a tower that has none.
    QString base;
    QString turret;
    Motion motion = Motion::Aims;
};

TowerLook lookOf(const TowerKind& kind, Grade grade, Side side = Side::Player);

/// `frame` is 0 or 1.
QString artOf(const EnemyKind& kind, int frame = 0);
QString shotArtOf(const Attack& attack);
QString artOf(const PoolRule& pool);

/// For maps too small for their art.
QColor colourOf(Tile tile);
/// One pixel a cell.
QImage flatPicture(const TileGrid& tiles);

/// For cards, menus and lists.
QIcon iconOf(const TowerKind& kind, Grade grade = 0);
QIcon iconOf(const EnemyKind& kind, Side side = Side::Rival);
QIcon iconOf(const AbilityKind& kind);

} // namespace ravelin
