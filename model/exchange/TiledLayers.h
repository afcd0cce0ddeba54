// Flattens a Tiled map's visible layers: the topmost gid of each cell, and the objects.
#pragma once

#include "model/base/FileError.h"
#include "model/exchange/TiledData.h"
#include "model/map/Grid.h"

#include <QPointF>

namespace ravelin::tiled {

struct PlacedObject {
    const Node* object;
    /// Of its layer and groups, in pixels from the corner of `gids`.
    QPointF offset;
};

struct Flattened {
    /// For an infinite map, cropped to what is painted.
    Grid<Gid> gids;
    std::vector<PlacedObject> objects;
    /// In pixels.
    QPointF tileSize;
    /// Of the first tile layer.
    int line = 0;
    std::vector<Fault> warnings;
};

/// The result points into `map`. Throws a FileError.
Flattened flatten(const Node& map);

} // namespace ravelin::tiled
