// What a level offers the player: all that it allows, less what could do nothing there.
#pragma once

#include "model/game/Scenario.h"

namespace ravelin {

std::vector<TowerKindId> towersOnOffer(const Scenario& scenario);
std::vector<AbilityKindId> abilitiesOnOffer(const Scenario& scenario);
/// The cheapest first.
std::vector<EnemyKindId> troopsOnOffer(const Scenario& scenario);

/// Whether the map has ground where building changes the routes.
bool hasOpenField(const Scenario& scenario);
/// Whether, as it is built, it can hit that layer and no other.
bool hitsOnly(const TowerKind& kind, Layers layer);

} // namespace ravelin
