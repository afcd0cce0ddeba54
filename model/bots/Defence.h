// Reckons how well the towers would hold the coming threats, and what another would add.
#pragma once

#include "model/bots/Lanes.h"
#include "model/bots/Threats.h"

#include <map>

namespace ravelin {

class Defence {
public:
    Defence(const Game& game, const std::vector<Lane>& lanes, std::vector<Threat> threats);

    /// The damage that the worst-met threat would take, as a share of its bulk.
    Percent margin() const;

    /// How much danger goes if a tower of `stats` stands on `site`, in place of `old` if any.
    std::int64_t gainFrom(const TowerStats& stats, Cell site, const TowerStats* old);

private:
    /// What a tower's slowing and exposing multiply the fire on a cell by.
    struct Boost {
        Percent slowed = whole;
        Percent exposed = whole;

        std::int64_t percent() const { return slowed.value * exposed.value / whole.value; }
        Boost joinedWith(Boost other) const;
    };

    struct Step {
        Cell cell;
        Boost boost;
        /// The money that fires on it.
        std::int64_t fire = 0;
    };

    /// A lane, and for each threat the thousandths of its bulk that it would lose there.
    struct Front {
        Layers layer;
        std::vector<Step> steps;
        std::vector<std::int64_t> tolls;
        std::int64_t fire = 1;
    };

    /// How much of a front a tower reaches.
    struct Cover {
        std::int64_t steps = 0;
        /// The mean there, in percent.
        std::int64_t boost = 0;
        /// The thousandths that its own boost would add to all the fire on the front.
        std::int64_t help = 0;
    };

    static Boost boostOf(const Attack& attack);
    static Cover coverOf(const Front& front, const TowerStats& stats, Cell site);
    static void mark(Front& front, const TowerStats& stats, const Tower& tower);
    static std::int64_t tollOf(std::int64_t bite, const Threat& threat, Cover cover);
    const std::vector<std::int64_t>& bitesOf(const TowerStats& stats);

    std::vector<Threat> m_threats;
    std::vector<Front> m_fronts;
    std::map<const TowerStats*, std::vector<std::int64_t>> m_bites;
};

} // namespace ravelin
