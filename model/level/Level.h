// A level as its designer made it. It may be an unplayable draft: see Problems.h.
#pragma once

#include "model/base/Node.h"
#include "model/level/Biome.h"
#include "model/map/Route.h"
#include "model/map/TileRows.h"
#include "model/map/Town.h"
#include "model/rules/RuleSet.h"

namespace ravelin {

enum class Mode { Defend, Siege };

constexpr auto namesOf(Mode /*tag*/) {
    return std::array{"defend", "siege"};
}

struct Level {
    QString name;
    QString description;
    Mode mode = Mode::Defend;
    Biome biome = Biome::Meadow;
    /// Picks the trees, rocks and flowers.
    int scenerySeed = 0;
    /// The name of a shipped rule set, or a rule set of the level's own, as it stands in the file.
    Node rules{QStringLiteral("standard")};
    /// In place of the rule set's.
    std::optional<Money> money;
    std::optional<Lives> lives;
    /// The ids of the towers that may be built; without it, all.
    std::optional<std::vector<QString>> towers;
    TileGrid tiles;
    std::optional<Town> town;
    std::vector<Route> routes;
    WaveList waves;

    /// Its own, or else the rule set's.
    const std::vector<Wave>& wavesUnder(const RuleSet& ruleSet) const {
        return waves.waves.empty() ? ruleSet.waves.waves : waves.waves;
    }

    QString flaw() const {
        const bool townFits = !town || tiles.contains({town->area.x + town->area.width - 1,
                                                       town->area.y + town->area.height - 1});
        return townFits ? QString() : Message::tr("the town lies outside the map");
    }

    friend bool operator==(const Level&, const Level&) = default;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &Level::name),           field("description", &Level::description),
            field("mode", &Level::mode),           field("biome", &Level::biome),
            field("scenery", &Level::scenerySeed), field("rules", &Level::rules),
            amountField("money", &Level::money),   amountField("lives", &Level::lives, 1),
            field("towers", &Level::towers),       field("tiles", &Level::tiles).required(),
            field("town", &Level::town),           field("routes", &Level::routes),
            field("waves", &Level::waves)};
    }
};

} // namespace ravelin
