#include "model/game/Crowd.h"

#include <numeric>

namespace ravelin {

void Crowd::rebuild(std::span<const Enemy> enemies, const RuleSet& rules) {
    int present = 0;
    bool hasMenders = false;
    m_unsorted.resize(enemies.size());
    for (int index = 0; index < std::ssize(enemies); ++index) {
        const Enemy& enemy = enemies[index];
        const EnemyKind& kind = rules[enemy.kind];
        const int mask = maskOf({enemy.side, kind.flies ? Layers::Air : Layers::Ground});
        m_unsorted[index] = {enemy.position, index, mask};
        present |= mask;
        hasMenders |= kind.mend.has_value();
    }
    m_present = present;
    m_hasMenders = hasMenders;
    if (enemies.empty()) {
        return;
    }
    fitBuckets();

    // A counting sort, filled from the back so that each bucket stays in order of id.
    const auto bucketOf = [corner = m_corner, shift = m_shift,
                           columns = m_columns](const Entry& entry) {
        const Vec offset = entry.position - corner;
        return (offset.y.raw >> shift) * columns + (offset.x.raw >> shift);
    };
    m_bucketStarts.assign(static_cast<std::size_t>(m_columns) * m_rows + 1, 0);
    for (const Entry& entry : m_unsorted) {
        ++m_bucketStarts[bucketOf(entry)];
    }
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    m_entries.resize(m_unsorted.size());
    for (std::size_t index = m_unsorted.size(); index-- > 0;) {
        m_entries[--m_bucketStarts[bucketOf(m_unsorted[index])]] = m_unsorted[index];
    }
}

void Crowd::fitBuckets() {
    constexpr std::int64_t enemiesEachBucket = 2;
    Vec corner = m_unsorted.front().position;
    Vec farCorner = corner;
    for (const Entry& entry : m_unsorted) {
        corner = {{std::min(corner.x.raw, entry.position.x.raw)},
                  {std::min(corner.y.raw, entry.position.y.raw)}};
        farCorner = {{std::max(farCorner.x.raw, entry.position.x.raw)},
                     {std::max(farCorner.y.raw, entry.position.y.raw)}};
    }
    m_corner = corner;
    const Vec size = farCorner - m_corner;
    const std::int64_t mostBuckets = std::ssize(m_unsorted) / enemiesEachBucket + 1;
    for (m_shift = Fixed::places;; ++m_shift) {
        m_columns = (size.x.raw >> m_shift) + 1;
        m_rows = (size.y.raw >> m_shift) + 1;
        if (std::int64_t{m_columns} * m_rows <= mostBuckets) {
            return;
        }
    }
}

} // namespace ravelin
