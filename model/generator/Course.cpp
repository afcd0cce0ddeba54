#include "model/generator/Course.h"

namespace ravelin {
namespace {

/// Cells from one line of the lattice to the next. Larger maps get wider loops.
constexpr int finestPitch = 3;
constexpr int widestPitch = 8;
constexpr int loopsAcrossMap = 4;
constexpr int longestClimb = 3;
constexpr int leastVisitedPercent = 62;
constexpr int mostVisitedPercent = 78;

/// A way over the lattice, as a linked list so that a loop is let in at no cost.
class Tour {
public:
    Tour(int columns, int rows, Random& random) : m_next(columns, rows), m_random(random) {
        crossLattice();
        const int percent = random.between(leastVisitedPercent, mostVisitedPercent);
        addLoops(columns * rows * percent / 100);
    }

    Cells nodes() const {
        Cells nodes{m_visited.front()};
        while (m_next[nodes.back()] != nodes.back()) {
            nodes.push_back(*m_next[nodes.back()]);
        }
        return nodes;
    }

private:
    bool isFree(Cell node) const { return m_next.contains(node) && !m_next[node]; }

    void visit(Cell node, Cell next) {
        m_next[node] = next;
        m_visited.push_back(node);
    }

    /// The last node leads to itself.
    void crossLattice() {
        Cell node{0, m_random.between(0, m_next.height() - 1)};
        for (; node.x < m_next.width(); ++node.x) {
            const int row = m_random.between(std::max(node.y - longestClimb, 0),
                                             std::min(node.y + longestClimb, m_next.height() - 1));
            while (node.y != row) {
                const Cell next = node + Cell{0, node.y < row ? 1 : -1};
                visit(node, next);
                node = next;
            }
            visit(node, {std::min(node.x + 1, m_next.width() - 1), node.y});
        }
    }

    void addLoops(int nodesWanted) {
        Cells open = m_visited;
        while (!open.empty() && std::ssize(m_visited) < nodesWanted) {
            std::swap(open[m_random.next() % open.size()], open.back());
            if (addLoopAfter(open.back())) {
                open.insert(open.end(), m_visited.end() - 2, m_visited.end());
            } else {
                open.pop_back();
            }
        }
    }

    /// Pushes one step sideways, over two free nodes.
    bool addLoopAfter(Cell from) {
        const Cell to = *m_next[from];
        const Cell left{to.y - from.y, from.x - to.x};
        const auto hasRoom = [&](Cell side) { return isFree(from + side) && isFree(to + side); };
        const Cell first = oneIn(2, m_random) ? left : Cell{} - left;
        const Cell side = hasRoom(first) ? first : Cell{} - first;
        if (!hasRoom(side)) {
            return false;
        }
        m_next[from] = from + side;
        visit(from + side, to + side);
        visit(to + side, to);
        return true;
    }

    Grid<std::optional<Cell>> m_next;
    Cells m_visited;
    Random& m_random;
};

/// Evenly from `first` to `last`, about a pitch apart.
std::vector<int> latticeLines(int first, int last, int pitch) {
    const int gaps = std::max((last - first + 1) / pitch, 1);
    std::vector<int> lines;
    for (int line = 0; line <= gaps; ++line) {
        lines.push_back(first + ((last - first) * line + gaps / 2) / gaps);
    }
    return lines;
}

} // namespace

Cells plotCourse(CellRect map, Random& random) {
    const int pitch =
        std::clamp(std::min(map.width, map.height) / loopsAcrossMap, finestPitch, widestPitch);
    const std::vector<int> columns = latticeLines(2, map.width - 3, pitch);
    const std::vector<int> rows = latticeLines(1, map.height - 2, pitch);
    const Cells nodes =
        Tour(static_cast<int>(columns.size()), static_cast<int>(rows.size()), random).nodes();

    Cells road{{0, rows[nodes.front().y]}};
    const auto extendTo = [&](Cell cell) {
        const Cells leg = lineBetween(road.back(), cell);
        road.insert(road.end(), leg.begin() + 1, leg.end());
    };
    for (const Cell node : nodes) {
        extendTo({columns[node.x], rows[node.y]});
    }
    extendTo({map.width - 1, road.back().y});
    return road;
}

} // namespace ravelin
