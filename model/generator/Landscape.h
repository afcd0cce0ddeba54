// What every style of generated level is shaped with: chance, patches of terrain and ragged edges.
#pragma once

#include "model/base/Random.h"
#include "model/map/Neighbours.h"
#include "model/workshop/Painting.h"

#include <functional>

namespace ravelin {

bool oneIn(int times, Random& random);
Cell anyCellOf(CellRect area, Random& random);

int countAround(const TileGrid& tiles, Cell cell, Tile tile);

/// Two straight legs that meet at a right angle. Both ends are included.
Cells elbowBetween(Cell from, Cell to, bool goesAcrossFirst);
/// The same, on from the last of `cells`.
void addElbow(Cells& cells, Cell to, bool goesAcrossFirst);

/// A kind of pond, wood or outcrop.
struct Feature {
    Tile tile = Tile::Rock;
    /// There is one patch to so many cells of the map.
    int rarity = 100;
    int fewestCells = 1;
    /// Up to nine: a patch keeps to the block around its first cell.
    int mostCells = 1;
};

/// Grows rounded patches on the cells that `fits` allows.
void scatter(Level& level, const Feature& feature, const std::function<bool(Cell)>& fits,
             Random& random, Symmetry symmetry = Symmetry::None);

/// The cells along a map's edge, to a depth that wanders from 0 to `deepest` and rounds the
/// corners.
Cells raggedEdgeOf(CellRect map, int deepest, Random& random);

/// Turns the field that no walker can reach into `filling`, so that none of it misleads.
void fillPockets(Level& level, Tile filling);

} // namespace ravelin
