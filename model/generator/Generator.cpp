#include "model/generator/Generator.h"

#include "model/base/FileError.h"
#include "model/generator/Battlefield.h"
#include "model/generator/Clearing.h"
#include "model/generator/Countryside.h"
#include "model/generator/Onslaught.h"
#include "model/generator/PlaceNames.h"
#include "model/storage/RulesFile.h"

namespace ravelin {
namespace {

constexpr int scenerySeeds = 10'000;

void requireGeneratedSize(QSize size) {
    if (size.width() < smallestGenerated.width() || size.height() < smallestGenerated.height()) {
        throw FileError(Message::tr("a generated level is at least %1 × %2 cells")
                            .arg(smallestGenerated.width())
                            .arg(smallestGenerated.height()));
    }
    requireMapSize(size.width(), size.height());
}

QString descriptionOf(LevelStyle style, std::int64_t seed) {
    const std::array descriptions{
        Message::tr("A road level from seed %1. Hold the bends, and let nothing through."),
        Message::tr("A maze level from seed %1. Wall the field and make them walk."),
        Message::tr("A town level from seed %1. They tunnel up on every side."),
        Message::tr("A siege level from seed %1. Bring the other castle down.")};
    return descriptions[std::to_underlying(style)].arg(seed);
}

/// Few enough to trouble the novice bot, but not the average one. A town has more ways in, and on a
/// large map waves overlap, since each is so long on its way.
Lives livesFor(const Level& level) {
    constexpr int cellsForEachShare = 450;
    constexpr int mostShares = 20;
    const Lives share{level.town ? 60 : 20};
    return share * std::clamp(level.tiles.width() * level.tiles.height() / cellsForEachShare, 1,
                              mostShares);
}

} // namespace

QSize usualSizeOf(LevelStyle style) {
    constexpr std::array<QSize, 4> sizes{{{20, 11}, {22, 11}, {23, 13}, {25, 13}}};
    return sizes[std::to_underlying(style)];
}

Level generateLevel(LevelStyle style, QSize size, std::int64_t seed) {
    requireGeneratedSize(size);
    // Mixed with the style, so that one seed's four levels do not share a name and a biome.
    Random random(static_cast<std::int64_t>(scramble(static_cast<std::uint64_t>(seed)) +
                                            static_cast<std::uint64_t>(style)));
    Level level;
    level.biome =
        random.pick(std::array{Biome::Meadow, Biome::Desert, Biome::Snow, Biome::Volcanic});
    level.scenerySeed = random.between(1, scenerySeeds);
    level.name = placeName(style, level.biome, random);
    level.description = descriptionOf(style, seed);
    level.tiles = TileGrid(size.width(), size.height());

    constexpr std::array layers{layCountryside, layMaze, layTown, layBattlefield};
    layers[std::to_underlying(style)](level, random);
    if (level.mode == Mode::Defend) {
        level.lives = livesFor(level);
        level.waves.waves = planWaves(level, loadRules(QStringLiteral("standard")), random);
    }
    return level;
}

} // namespace ravelin
