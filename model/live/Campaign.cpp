#include "model/live/Campaign.h"

#include "model/storage/RulesFile.h"

namespace ravelin {

Campaign::Campaign() {
    for (const ShippedLevel& shipped : shippedLevels()) {
        m_stops.push_back({shipped, loadLevel(shipped.path())});
    }
    const auto bonus = std::ranges::stable_partition(
        m_stops, [](const Stop& stop) { return stop.shipped.isInCampaign; });
    m_length = static_cast<int>(m_stops.size() - bonus.size());
}

std::vector<Campaign::Chapter> Campaign::chapters() const {
    std::vector<Chapter> found;
    for (int stop = 0; stop < m_length; ++stop) {
        if (found.empty() || found.back().biome != m_stops[stop].level.biome) {
            found.push_back({m_stops[stop].level.biome, stop, 0});
        }
        ++found.back().count;
    }
    return found;
}

std::optional<int> Campaign::stopOf(const Scenario& scenario) const {
    const auto found = std::ranges::find(m_stops, scenario.level(), &Stop::level);
    if (found == m_stops.end() ||
        treeOf(rulesFrom(found->level.rules)) != treeOf(scenario.rules())) {
        return std::nullopt;
    }
    return static_cast<int>(found - m_stops.begin());
}

bool Campaign::isOpen(int stop, const Progress& progress) const {
    const auto isWon = [&](int each) { return progress.starsOf(m_stops[each].shipped.id) > 0; };
    return stop == 0 || stop >= m_length || isWon(stop) || isWon(stop - 1);
}

int Campaign::frontier(const Progress& progress) const {
    int stop = 0;
    while (stop < m_length - 1 && progress.starsOf(m_stops[stop].shipped.id) > 0) {
        ++stop;
    }
    return stop;
}

int Campaign::starsIn(const Chapter& chapter, const Progress& progress) const {
    int stars = 0;
    for (int stop = chapter.first; chapter.contains(stop); ++stop) {
        stars += progress.starsOf(m_stops[stop].shipped.id);
    }
    return stars;
}

} // namespace ravelin
