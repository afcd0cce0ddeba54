#include "model/game/Scenario.h"

namespace ravelin {

Scenario::Scenario(Level level, RuleSet rules, Difficulty difficulty)
    : m_level(std::move(level)),
      m_rules(std::move(rules)),
      m_difficulty(difficulty),
      m_layout(m_level),
      m_problems(findProblems(m_level, m_layout, m_rules)),
      m_startCells(m_layout.startCells()) {
    const PerSide<std::vector<Cell>> goals{isSiege() ? m_startCells : std::vector<Cell>{},
                                           m_layout.goals};
    m_bareTerrain = std::make_shared<const Terrain>(m_layout.tiles, m_layout.field, goals);
    for (const Route& route : m_level.routes) {
        std::int64_t& length = m_routeLengths.emplace_back();
        for (std::size_t index = 1; index < route.points.size(); ++index) {
            length += (route.points[index] - route.points[index - 1]).length().raw;
        }
    }
}

void Scenario::requirePlayable() const {
    std::vector<Fault> faults;
    for (const Problem& problem : m_problems) {
        if (problem.severity == Severity::Error) {
            faults.push_back({0, problem.message});
        }
    }
    if (!faults.empty()) {
        throw FileError(std::move(faults));
    }
}

Lives Scenario::startingLives() const {
    return m_level.lives.value_or(isSiege() ? m_rules.siege.castleHealth : m_rules.lives);
}

bool Scenario::allows(TowerKindId kind) const {
    return !m_level.towers || std::ranges::contains(*m_level.towers, m_rules[kind].id);
}

int Scenario::waveCount() const {
    return isSiege() ? 1 : static_cast<int>(m_level.wavesUnder(m_rules).size());
}

const Wave& Scenario::wave(int number) const {
    const std::vector<Wave>& waves = m_level.wavesUnder(m_rules);
    const int count = static_cast<int>(waves.size());
    const int repeated = std::min(count, 10);
    return waves[number <= count ? number - 1 : count - repeated + (number - count - 1) % repeated];
}

Percent Scenario::growthAt(int number) const {
    return m_rules.growth.by(number, waveCount());
}

Percent Scenario::strengthAt(int number) const {
    return scaled(growthAt(number), m_rules.growth.at(m_difficulty));
}

const std::vector<Cell>& Scenario::startsOf(Side side) const {
    return side == Side::Rival ? m_startCells : m_layout.goals;
}

bool Scenario::isOnHalfOf(Side side, Cell cell) const {
    if (!isSiege()) {
        return side == Side::Player;
    }
    const auto distanceTo = [&](Side owner) {
        return (centreOf(nearestTo(centreOf(cell), startsOf(owner))) - centreOf(cell)).squared();
    };
    return distanceTo(side) < distanceTo(foeOf(side));
}

Cell nearestTo(Vec place, std::span<const Cell> cells) {
    return *std::ranges::min_element(cells, {},
                                     [&](Cell cell) { return (centreOf(cell) - place).squared(); });
}

} // namespace ravelin
