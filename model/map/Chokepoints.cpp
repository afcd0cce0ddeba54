#include "model/map/Chokepoints.h"

#include "model/map/Narrows.h"

#include <algorithm>
#include <cstring>

namespace ravelin {
namespace {

enum class Passage : std::uint8_t { Closed, Wide, Narrow, Goal };

/// Without a branch, so that it is vectorised.
void findPassages(const std::uint8_t* __restrict weights, std::ptrdiff_t size, std::ptrdiff_t row,
                  Passage* __restrict passages) {
    const std::ptrdiff_t end = size - row - 1;
    for (std::ptrdiff_t cell = row + 1; cell < end; ++cell) {
        const auto open = static_cast<std::uint8_t>(weights[cell] != 0);
        const auto narrow = static_cast<std::uint8_t>(isNarrow(weights + cell, row));
        passages[cell] = static_cast<Passage>(open + (open & narrow));
    }
}

/// The end of the passages that equal the first.
const Passage* endOfLike(const Passage* first, const Passage* end) {
    constexpr std::ptrdiff_t leap = 16;
    while (end - first > leap && std::memcmp(first, first + 1, leap) == 0) {
        first += leap;
    }
    return std::find_if(first, end, [like = *first](Passage next) { return next != like; });
}

} // namespace

/// Hands out, one at a time, the runs that touch a run: those above it, beside it and below it.
class Chokepoints::Neighbours {
public:
    Neighbours(const std::vector<Run>& runs, WalkMap::Index stride)
        : m_runs(runs), m_stride(stride), m_next(runs.size()) {
        for (std::size_t side = 0; side < sides; ++side) {
            int first = 0;
            for (int run = 0; run < std::ssize(runs); ++run) {
                while (first < std::ssize(runs) && runs[first].end <= reachOf(run, side).first) {
                    ++first;
                }
                m_next[run][side] = first;
            }
        }
    }

    /// -1 when all have been taken.
    int takeNextOf(int run) {
        for (std::size_t side = 0; side < sides; ++side) {
            int& next = m_next[run][side];
            if (next < std::ssize(m_runs) && m_runs[next].begin < reachOf(run, side).second) {
                return next++;
            }
        }
        return -1;
    }

private:
    static constexpr std::size_t sides = 3;

    std::pair<WalkMap::Index, WalkMap::Index> reachOf(int run, std::size_t side) const {
        const WalkMap::Index shift = (static_cast<int>(side) - 1) * m_stride;
        const int margin = shift == 0 ? 1 : 0;
        return {m_runs[run].begin + shift - margin, m_runs[run].end + shift + margin};
    }

    const std::vector<Run>& m_runs;
    WalkMap::Index m_stride;
    std::vector<std::array<int, sides>> m_next;
};

Chokepoints::Chokepoints(const WalkMap& map, std::span<const Cell> goals) : m_map(map) {
    findRuns(goals);
    Neighbours neighbours(m_runs, map.stride());
    for (int run = 0; run < std::ssize(m_runs); ++run) {
        if (m_runs[run].isGoal && m_runs[run].order == 0) {
            search(run, neighbours);
        }
    }
    std::ranges::sort(m_cuts, {}, &Cut::cell);
}

void Chokepoints::findRuns(std::span<const Cell> goals) {
    std::vector<Passage> passages(m_map.size());
    findPassages(m_map.weights().data(), m_map.size(), m_map.stride(), passages.data());
    for (const Cell goal : goals) {
        if (m_map.weight(goal) != 0) {
            passages[m_map.indexOf(goal)] = Passage::Goal;
        }
    }
    const Passage* const end = passages.data() + passages.size();
    for (const Passage* first = passages.data(); first != end;) {
        const Passage passage = *first;
        const bool isSingle = passage >= Passage::Narrow;
        const Passage* const last = isSingle ? first + 1 : endOfLike(first, end);
        if (passage != Passage::Closed) {
            m_runs.push_back({static_cast<WalkMap::Index>(first - passages.data()),
                              static_cast<WalkMap::Index>(last - passages.data()), isSingle,
                              passage == Passage::Goal});
        }
        first = last;
    }
}

void Chokepoints::search(int root, Neighbours& neighbours) {
    // A search can be millions of runs deep, and so cannot recurse.
    std::vector<int> path;
    const auto enter = [&](int index) {
        Run& run = m_runs[index];
        run.order = ++m_visited;
        run.earliest = run.isGoal ? 0 : run.order;
        path.push_back(index);
    };
    for (enter(root); !path.empty();) {
        Run& run = m_runs[path.back()];
        if (const int next = neighbours.takeNextOf(path.back()); next >= 0) {
            if (m_runs[next].order == 0) {
                enter(next);
            } else {
                run.earliest = std::min(run.earliest, m_runs[next].order);
            }
            continue;
        }
        path.pop_back();
        if (!path.empty()) {
            Run& parent = m_runs[path.back()];
            parent.earliest = std::min(parent.earliest, run.earliest);
            if (parent.isNarrow && run.earliest >= parent.order) {
                m_cuts.push_back({parent.begin, run.order, m_visited});
            }
        }
    }
}

Chokepoints::Needs Chokepoints::needsOf(std::span<const Cell> cells) const {
    Needs needs;
    for (const Cell cell : cells) {
        if (m_map.weight(cell) == 0) {
            continue;
        }
        const WalkMap::Index index = m_map.indexOf(cell);
        if (const Run& run = *std::ranges::upper_bound(m_runs, index, {}, &Run::end);
            run.order != 0) {
            needs.cells.push_back(index);
            needs.visitOrders.push_back(run.order);
        }
    }
    std::ranges::sort(needs.cells);
    std::ranges::sort(needs.visitOrders);
    return needs;
}

bool Chokepoints::Needs::hasAnyFrom(std::int32_t first, std::int32_t last) const {
    const auto found = std::ranges::lower_bound(visitOrders, first);
    return found != visitOrders.end() && *found <= last;
}

bool Chokepoints::cutsOff(Cell cell, const Needs& needs) const {
    return std::ranges::any_of(
        std::ranges::equal_range(m_cuts, m_map.indexOf(cell), {}, &Cut::cell),
        [&](const Cut& cut) { return needs.hasAnyFrom(cut.first, cut.last); });
}

bool Chokepoints::seals(Cell cell, const Needs& needs) const {
    return std::ranges::binary_search(needs.cells, m_map.indexOf(cell)) || cutsOff(cell, needs);
}

std::vector<Cell> Chokepoints::cells() const {
    std::vector<Cell> all;
    all.reserve(m_cuts.size());
    for (const Cut& cut : m_cuts) {
        all.push_back(m_map.cellOf(cut.cell));
    }
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace ravelin
