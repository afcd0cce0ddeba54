// The rounded outline of a set of cells, such as a lake or a field.
#pragma once

#include "views/terrain/Lattice.h"

#include <functional>
#include <optional>

namespace ravelin::terrain {

/// Roughly how deep each point lies in the patch, in cells, negative outside. Corners are rounded
/// over `softness` cells, at most 1, and the depth levels off at half of that either way. Nothing
/// if the patch is not in view.
std::optional<Lattice> patchDepths(const Frame& frame, float softness,
                                   const std::function<bool(Cell)>& contains);

} // namespace ravelin::terrain
