// A rectangular array with one value a cell.
#pragma once

#include "model/base/Cell.h"

#include <cstddef>
#include <vector>

namespace ravelin {

template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T fill = {})
        : m_width(width),
          m_height(height),
          m_values(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    CellRect bounds() const { return {0, 0, m_width, m_height}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }

    T& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return m_values[indexOf(cell)]; }
    T valueOr(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    /// Row by row.
    const std::vector<T>& values() const { return m_values; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * m_width + cell.x;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace ravelin
