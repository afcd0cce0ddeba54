// What stays the same through a game: the level, its rule set and the difficulty.
#pragma once

#include "model/game/Terrain.h"
#include "model/level/Problems.h"

#include <memory>

namespace ravelin {

class Scenario {
public:
    /// A game can only be made of a scenario that `isPlayable`.
    Scenario(Level level, RuleSet rules, Difficulty difficulty);

    const Level& level() const { return m_level; }
    const RuleSet& rules() const { return m_rules; }
    Difficulty difficulty() const { return m_difficulty; }
    const Layout& layout() const { return m_layout; }
    const std::vector<Problem>& problems() const { return m_problems; }
    bool isPlayable() const { return ravelin::isPlayable(m_problems); }
    bool isSiege() const { return m_level.mode == Mode::Siege; }

    /// Throws a FileError that lists the errors, if there are any.
    void requirePlayable() const;

    Money startingMoney() const { return m_level.money.value_or(m_rules.money); }
    Lives startingLives() const;
    bool allows(TowerKindId kind) const;

    /// A siege counts as one wave.
    int waveCount() const;
    /// From 1. Past the last wave, the last few come round again.
    const Wave& wave(int number) const;
    /// How far health has grown by that wave, before the difficulty is applied.
    Percent growthAt(int number) const;
    /// With the difficulty.
    Percent strengthAt(int number) const;

    /// The terrain with nothing built.
    const std::shared_ptr<const Terrain>& bareTerrain() const { return m_bareTerrain; }
    /// Where a side's walkers go; the other side's castles in a siege.
    const std::vector<Cell>& goalsOf(Side side) const { return m_bareTerrain->goals(side); }
    /// Where they set out from, leaving drawn routes and burrows aside.
    const std::vector<Cell>& startsOf(Side side) const;
    /// Outside a siege the whole map is the player's. The middle line is nobody's.
    bool isOnHalfOf(Side side, Cell cell) const;
    /// In the raw units of Fixed.
    std::int64_t routeLength(int route) const { return m_routeLengths[route]; }

private:
    Level m_level;
    RuleSet m_rules;
    Difficulty m_difficulty;
    Layout m_layout;
    std::vector<Problem> m_problems;
    std::vector<Cell> m_startCells;
    std::shared_ptr<const Terrain> m_bareTerrain;
    std::vector<std::int64_t> m_routeLengths;
};

/// The one of `cells` whose centre is nearest; the first of equals. `cells` may not be empty.
Cell nearestTo(Vec place, std::span<const Cell> cells);

} // namespace ravelin
