// A square of the map, and a rectangle of them. Row 0 is the top.
#pragma once

#include "model/base/Field.h"
#include "model/base/Limits.h"

#include <algorithm>

namespace ravelin {

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }

    static constexpr auto fields() {
        return std::tuple{field("x", &Cell::x).required().within(0, limits::mapSide - 1),
                          field("y", &Cell::y).required().within(0, limits::mapSide - 1)};
    }
};

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(CellRect, CellRect) = default;

    constexpr bool contains(Cell cell) const {
        return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
    }

    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }

    constexpr CellRect intersected(CellRect other) const {
        const Cell first{std::max(x, other.x), std::max(y, other.y)};
        return {first.x, first.y, std::max(std::min(x + width, other.x + other.width) - first.x, 0),
                std::max(std::min(y + height, other.y + other.height) - first.y, 0)};
    }

    constexpr CellRect united(CellRect other) const {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : *this;
        }
        const Cell first{std::min(x, other.x), std::min(y, other.y)};
        return {first.x, first.y, std::max(x + width, other.x + other.width) - first.x,
                std::max(y + height, other.y + other.height) - first.y};
    }

    constexpr CellRect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    /// Visits in reading order.
    void forEach(auto&& visit) const {
        for (int row = y; row < y + height; ++row) {
            for (int column = x; column < x + width; ++column) {
                visit(Cell{column, row});
            }
        }
    }

    static constexpr auto fields() {
        return std::tuple{field("x", &CellRect::x).required().within(0, limits::mapSide - 1),
                          field("y", &CellRect::y).required().within(0, limits::mapSide - 1),
                          field("width", &CellRect::width).required().within(1, limits::mapSide),
                          field("height", &CellRect::height).required().within(1, limits::mapSide)};
    }
};

} // namespace ravelin
