// Every number of a game that is not the map's: the kinds, the economy and the default waves.
#pragma once

#include "model/base/Ids.h"
#include "model/base/Names.h"
#include "model/rules/AbilityKind.h"
#include "model/rules/EnemyKind.h"
#include "model/rules/TowerKind.h"
#include "model/rules/WaveText.h"

namespace ravelin {

enum class Difficulty { Easy, Normal, Hard };

constexpr auto namesOf(Difficulty /*tag*/) {
    return std::array{"easy", "normal", "hard"};
}

/// How enemies' health depends on the difficulty and the wave.
struct Growth {
    Percent easy{80};
    Percent normal{100};
    Percent hard{125};
    int fromWave = 10;
    Percent eachWave;
    /// In place of `eachWave` after the last wave.
    Percent eachEndlessWave{12};

    /// How far health has grown by that wave, in a level of `waveCount`.
    Percent by(int wave, int waveCount) const {
        const Percent byLast = compounded(eachWave, std::min(wave, waveCount) - fromWave + 1);
        return compounded(eachEndlessWave, wave - waveCount, byLast);
    }

    Percent at(Difficulty difficulty) const {
        return std::array{easy, normal, hard}[static_cast<std::size_t>(difficulty)];
    }

    static constexpr auto fields() {
        return std::tuple{field("easy", &Growth::easy).within(1, 10'000),
                          field("normal", &Growth::normal).within(1, 10'000),
                          field("hard", &Growth::hard).within(1, 10'000),
                          field("fromWave", &Growth::fromWave).within(1, limits::waves),
                          field("eachWave", &Growth::eachWave).within(0, 1000),
                          field("eachEndlessWave", &Growth::eachEndlessWave).within(0, 1000)};
    }
};

/// When waves come, and what they pay.
struct Pacing {
    /// From a wave's last spawn to the next wave. Without it, each wave waits for the player.
    std::optional<Millis> countdown;
    Money bonusEachSecondEarly;
    Money reward;
    Money rewardEachWaveNumber;
    /// How long past a wave's last spawn towers still earn, so that stalling does not pay.
    Millis incomeAfterLastSpawn{60'000};

    Money rewardFor(int wave) const { return reward + rewardEachWaveNumber * wave; }

    static constexpr auto fields() {
        return std::tuple{timeField("countdownMs", &Pacing::countdown),
                          amountField("bonusEachSecondEarly", &Pacing::bonusEachSecondEarly),
                          amountField("reward", &Pacing::reward),
                          amountField("rewardEachWaveNumber", &Pacing::rewardEachWaveNumber),
                          timeField("incomeAfterLastSpawnMs", &Pacing::incomeAfterLastSpawn)};
    }
};

struct GroundRules {
    Percent mudSlow{35};
    Percent waterSlow{55};
    /// Of a walker's full health.
    Percent lavaBurnEachSecond{12};
    /// How many cells are marked for each wave of a town level.
    int burrows = 3;

    static constexpr auto fields() {
        return std::tuple{
            field("mudSlow", &GroundRules::mudSlow).within(0, strongestSlow.value),
            field("waterSlow", &GroundRules::waterSlow).within(0, strongestSlow.value),
            field("lavaBurn", &GroundRules::lavaBurnEachSecond).within(0, 400),
            field("burrows", &GroundRules::burrows).within(1, 100)};
    }
};

struct SiegeRules {
    Lives castleHealth{300};
    Money incomeEachSecond{20};
    /// What is paid after each wave elsewhere comes this often.
    Millis payday{30'000};
    /// Between two troops leaving a castle.
    Millis muster{400};
    Millis escalateAfter{600'000};
    Percent escalationEachPayday{20};

    static constexpr auto fields() {
        return std::tuple{amountField("castleHealth", &SiegeRules::castleHealth, 1),
                          amountField("incomeEachSecond", &SiegeRules::incomeEachSecond),
                          timeField("paydayMs", &SiegeRules::payday, 1000),
                          timeField("musterMs", &SiegeRules::muster, 1),
                          timeField("escalateAfterMs", &SiegeRules::escalateAfter),
                          field("escalation", &SiegeRules::escalationEachPayday).within(0, 1000)};
    }
};

struct RuleSet {
    Money money;
    Lives lives{1};
    /// The share of its cost that a tower sells for. Without it, towers do not sell.
    std::optional<Percent> refund;
    Growth growth;
    Pacing pacing;
    GroundRules ground;
    SiegeRules siege;
    std::vector<TowerKind> towers;
    std::vector<EnemyKind> enemies;
    std::vector<AbilityKind> abilities;
    /// For levels with none of their own.
    WaveList waves;

    const TowerKind& operator[](TowerKindId kind) const { return towers[kind.index]; }
    const EnemyKind& operator[](EnemyKindId kind) const { return enemies[kind.index]; }
    const AbilityKind& operator[](AbilityKindId kind) const { return abilities[kind.index]; }

    std::vector<TowerKindId> towerIds() const;
    std::vector<EnemyKindId> enemyIds() const;
    std::vector<AbilityKindId> abilityIds() const;

    std::optional<TowerKindId> findTower(QStringView id) const;
    std::optional<EnemyKindId> findEnemy(QStringView id) const;
    std::optional<AbilityKindId> findAbility(QStringView id) const;

    KindNames kindNames() const;
    QString flaw() const;

    static constexpr auto fields() {
        return std::tuple{amountField("money", &RuleSet::money).required(),
                          amountField("lives", &RuleSet::lives, 1).required(),
                          field("refund", &RuleSet::refund).within(0, 100),
                          field("growth", &RuleSet::growth),
                          field("pacing", &RuleSet::pacing),
                          field("ground", &RuleSet::ground),
                          field("siege", &RuleSet::siege),
                          field("towers", &RuleSet::towers).required(),
                          field("enemies", &RuleSet::enemies).required(),
                          field("abilities", &RuleSet::abilities),
                          field("waves", &RuleSet::waves)};
    }
};

} // namespace ravelin
