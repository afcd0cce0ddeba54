// Finds the enemies near a place. It is rebuilt each tick, after they have moved.
#pragma once

#include "model/game/Enemy.h"
#include "model/rules/RuleSet.h"

#include <span>
#include <vector>

namespace ravelin {

/// Which enemies a search wants.
struct Quarry {
    Side side;
    Layers layers;
};

/// A uniform grid over the enemies' bounding box, with a few of them to a bucket.
class Crowd {
public:
    void rebuild(std::span<const Enemy> enemies, const RuleSet& rules);

    bool hasMenders() const { return m_hasMenders; }

    /// Calls `visit(index into the enemies)`. Some may have died since the rebuild.
    void forEachWithin(Vec centre, Fixed radius, Quarry quarry, auto&& visit) const {
        const int wanted = maskOf(quarry);
        if ((m_present & wanted) == 0) {
            return;
        }
        const Cell first = bucketAt(centre - Vec{radius, radius});
        const Cell last = bucketAt(centre + Vec{radius, radius});
        for (int row = first.y * m_columns; row <= last.y * m_columns; row += m_columns) {
            const Entry* const end = m_entries.data() + m_bucketStarts[row + last.x + 1];
            for (const Entry* entry = m_entries.data() + m_bucketStarts[row + first.x];
                 entry != end; ++entry) {
                if (isWithin(entry->position, centre, radius) && (entry->mask & wanted) != 0) {
                    visit(entry->index);
                }
            }
        }
    }

private:
    struct Entry {
        Vec position;
        int index = 0;
        int mask = 0;
    };

    /// One bit for each side's walkers and one for its flyers.
    static constexpr int maskOf(Quarry quarry) {
        return (static_cast<int>(quarry.layers) + 1) << (2 * static_cast<int>(quarry.side));
    }

    Cell bucketAt(Vec place) const {
        return {std::clamp((place.x - m_corner.x).raw >> m_shift, 0, m_columns - 1),
                std::clamp((place.y - m_corner.y).raw >> m_shift, 0, m_rows - 1)};
    }

    void fitBuckets();

    Vec m_corner;
    int m_shift = 0;
    int m_columns = 1;
    int m_rows = 1;
    int m_present = 0;
    bool m_hasMenders = false;
    std::vector<Entry> m_unsorted;
    std::vector<Entry> m_entries;
    std::vector<int> m_bucketStarts;
};

} // namespace ravelin
