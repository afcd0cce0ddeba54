// The outline of the roads: path tiles and drawn routes, merged into one shape.
#pragma once

#include "views/terrain/Survey.h"

#include <optional>

namespace ravelin::terrain {

/// In cells. No point lies deeper in a road than this.
constexpr float roadHalfWidth = 0.41F;

/// How deep each point lies in a road, in cells, negative outside. Nothing if no road is in view.
std::optional<Lattice> roadDepths(const Survey& survey);

} // namespace ravelin::terrain
