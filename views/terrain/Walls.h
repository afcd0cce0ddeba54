// Builds castle walls from pieces that join up with their neighbours.
#pragma once

#include "views/terrain/Stamper.h"
#include "views/terrain/Survey.h"

namespace ravelin::terrain {

void stampWalls(const Survey& survey, Stamper& stamper);

} // namespace ravelin::terrain
