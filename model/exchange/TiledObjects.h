// Makes a level's routes and town of a Tiled map's objects.
#pragma once

#include "model/exchange/ForeignMap.h"
#include "model/exchange/TiledFiles.h"
#include "model/exchange/TiledLayers.h"

namespace ravelin::tiled {

/// The level in `map` must have its size. Throws a FileError.
void readObjects(const Flattened& flat, Files& files, ForeignMap& map);

} // namespace ravelin::tiled
