// A crowd of enemies in a few bytes each, so that snapshots of it are cheap to keep and to save.
#pragma once

#include "model/game/Enemy.h"
#include "model/rules/RuleSet.h"

#include <QByteArray>

#include <span>

namespace ravelin {

/// The numbers of each enemy in the order of `Enemy::fields`, which is therefore part of the format
/// of saves, as zigzag varints in one zstd frame.
struct PackedEnemies {
    static constexpr int most = 2 * limits::enemiesInWave;

    int count = 0;
    QByteArray bytes;

    static PackedEnemies of(std::span<const Enemy> enemies);
    /// Throws a FileError if the bytes are damaged, or a number is outside its field's bounds.
    std::vector<Enemy> unpack(const RuleSet& rules) const;

    static constexpr auto fields() {
        return std::tuple{field("count", &PackedEnemies::count).required().within(0, most),
                          field("bytes", &PackedEnemies::bytes).required()};
    }
};

} // namespace ravelin
