// The shapes that a designer paints, and their mirror images.
#pragma once

#include "model/level/Level.h"

#include <QVarLengthArray>

#include <span>

namespace ravelin {

using Cells = std::vector<Cell>;

enum class Symmetry { None, LeftRight, TopBottom, BothWays, HalfTurn, QuarterTurn };

/// Each cell shares an edge with the one before, so that a road along it is never cut.
Cells lineBetween(Cell from, Cell to);
/// Round from size 4 up. An even size reaches further right and down.
Cells brushAt(Cell centre, int size);
/// What a brush covers along a line whose cells share edges.
Cells sweptAlong(const Cells& line, int brushSize);
CellRect rectBetween(Cell a, Cell b);
Cells cellsOf(CellRect area);
Cells outlineOf(CellRect area);
/// The cheapest way by shared edges, round pads, rocks and walls; empty if there is none.
Cells roadBetween(const TileGrid& tiles, Cell from, Cell to);

/// The cell and its images, the cell itself first.
QVarLengthArray<Cell, 4> imagesOf(Cell cell, Symmetry symmetry, CellRect map);

/// Cells off the map are passed over. In a siege, a castle's first image is the other side's.
void paint(Level& level, std::span<const Cell> cells, Tile tile,
           Symmetry symmetry = Symmetry::None);

} // namespace ravelin
