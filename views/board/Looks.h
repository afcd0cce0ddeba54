// Which art stands for a kind. One that names none we ship gets the look of what it does.
#pragma once

#include "model/game/Side.h"
#include "model/level/Level.h"
#include "model/rules/RuleSet.h"
#include "views/board/Baking.h"
#include "views/board/PictureOptions.h"

#include <QIcon>

namespace ravelin {

/// The colours of the lights that the bloom spreads.
namespace glows {
constexpr QRgb fire = 0xe08428;
constexpr QRgb lightning = 0x3c80f0;
constexpr QRgb gold = 0xd0a030;
constexpr QRgb love = 0xe04878;
} // namespace glows

struct TowerLook {
    enum class Motion { Aims, Spins, Crackles, Mints, Unlocks, Attracts, Beats, Waves, Still };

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

/// For enemies, their gates and their castle.
SpriteStyle::Tint hostileTint(const PictureOptions& options, Mode mode);

/// A sprite's size in percent, for art that is one cell across, to cover a radius.
int percentCovering(Fixed radius);

/// For cards, menus and lists.
QIcon iconOf(const TowerKind& kind, Grade grade = 0);
QIcon iconOf(const EnemyKind& kind, Side side = Side::Rival);
QIcon iconOf(const AbilityKind& kind);

} // namespace ravelin
