#include "views/play/Offers.h"

namespace ravelin {
namespace {

bool bringsFlyers(const EnemyKind& kind, const RuleSet& rules) {
    const auto broodFlies = [&](const Brood& brood) {
        return bringsFlyers(rules[*rules.findEnemy(brood.enemy)], rules);
    };
    return kind.flies || std::ranges::any_of(kind.broods(), broodFlies);
}

bool hasFlyers(const Scenario& scenario) {
    const RuleSet& rules = scenario.rules();
    const auto flies = [&](const WaveEvent& event) {
        return event.count > 0 && bringsFlyers(rules[*rules.findEnemy(event.enemy)], rules);
    };
    return scenario.isSiege() ||
           std::ranges::any_of(scenario.level().wavesUnder(rules), [&](const Wave& wave) {
               return std::ranges::any_of(wave.events, flies);
           });
}

/// Whether any cell of a route could be blocked without sealing it.
bool hasOtherWays(const Scenario& scenario) {
    const Terrain& terrain = *scenario.bareTerrain();
    const Chokepoints& points = terrain.chokepoints(Side::Rival);
    const Chokepoints::Needs needs = points.needsOf(scenario.startsOf(Side::Rival));
    return scenario.level().town ||
           std::ranges::any_of(scenario.startsOf(Side::Rival), [&](Cell start) {
               return !std::ranges::all_of(terrain.field(Side::Rival).trace(start),
                                           [&](Cell cell) { return points.seals(cell, needs); });
           });
}

} // namespace

bool hitsOnly(const TowerKind& kind, Layers layer) {
    const std::optional<Attack>& attack = kind.levels.front().attack;
    return attack && attack->hits == layer;
}

bool hasOpenField(const Scenario& scenario) {
    return (scenario.level().town || !scenario.startsOf(Side::Rival).empty()) &&
           std::ranges::contains(scenario.layout().tiles.values(), Tile::Field);
}

std::vector<TowerKindId> towersOnOffer(const Scenario& scenario) {
    const bool needsFlak = hasFlyers(scenario);
    const bool needsBlocks = hasOpenField(scenario);
    std::vector<TowerKindId> kinds = scenario.rules().towerIds();
    std::erase_if(kinds, [&](TowerKindId id) {
        const TowerKind& kind = scenario.rules()[id];
        return !scenario.allows(id) || (kind.isFoundation && !needsBlocks) ||
               (hitsOnly(kind, Layers::Air) && !needsFlak);
    });
    return kinds;
}

std::vector<AbilityKindId> abilitiesOnOffer(const Scenario& scenario) {
    std::vector<AbilityKindId> kinds = scenario.rules().abilityIds();
    std::erase_if(kinds, [&](AbilityKindId id) {
        const std::optional<TerrainChange>& change = scenario.rules()[id].terrain;
        return change && change->tile == Tile::Rock && !hasOtherWays(scenario);
    });
    return kinds;
}

std::vector<EnemyKindId> troopsOnOffer(const Scenario& scenario) {
    std::vector<EnemyKindId> kinds = scenario.rules().enemyIds();
    std::erase_if(kinds, [&](EnemyKindId id) { return !scenario.rules()[id].troop; });
    std::ranges::stable_sort(kinds, {},
                             [&](EnemyKindId id) { return scenario.rules()[id].troop->price; });
    return kinds;
}

} // namespace ravelin
