#include "model/generator/Onslaught.h"

#include "model/generator/Prospects.h"
#include "model/workshop/WaveTotals.h"

namespace ravelin {
namespace {

enum class Role { Plain, Special, Boss };

struct Threat {
    const char* enemy = "";
    Role role = Role::Plain;
    int earliestWave = 1;
    /// How hard its health is to take: what is slow stays longer under fire.
    int hardnessPercent = 100;
    int mostInWave = 0;
};

constexpr std::array<Threat, 11> threats{{
    {"basic", Role::Plain, 1, 100, 60},
    {"fast", Role::Plain, 2, 160, 60},
    {"heavy", Role::Plain, 4, 90, 60},
    {"flyer", Role::Special, 6, 170, 40},
    {"superslicer", Role::Special, 7, 115, 30},
    {"shielded", Role::Special, 9, 100, 30},
    {"mender", Role::Special, 10, 170, 8},
    {"megaslicer", Role::Special, 11, 100, 20},
    {"apexslicer", Role::Boss, 13, 100, 6},
    {"carrier", Role::Boss, 10, 60, 5},
    {"tank", Role::Boss, 12, 55, 6},
}};

constexpr int fewestWaves = 15;
constexpr int usualWaves = 20;
constexpr int mostWaves = 30;
constexpr int mostTownWaves = 22;
constexpr int bossEveryWaves = 5;
constexpr int mostAtDebut = 3;
/// What a wave could afford beyond so many plain enemies is a surplus.
constexpr int usualEscort = 24;
constexpr Percent bossWavePressure{115};
constexpr Percent bossShare{85};
constexpr Percent leastLeadShare{35};
constexpr Percent mostLeadShare{60};
constexpr Millis spawnLength{9000};
constexpr Millis closestInterval{150};
constexpr Millis widestInterval{1500};
constexpr Millis bossInterval{3000};
constexpr Millis pauseInWave{1200};

/// A wave's health for each coin earned before it. It steepens because upgraded towers do more
/// for their price, and more together.
Percent pressureAt(int wave) {
    constexpr int opening = 68;
    constexpr int gentleness = 3;
    return Percent{opening + wave * wave / gentleness};
}

Wave spawnOf(const Threat& threat, int count) {
    const Millis interval =
        threat.role == Role::Boss
            ? bossInterval
            : std::clamp(Millis{spawnLength.value / count}, closestInterval, widestInterval);
    return {{{WaveEvent::Type::Spawn, count, QLatin1String(threat.enemy), interval}}};
}

class WavePlanner {
public:
    WavePlanner(const Level& level, const RuleSet& rules, Random& random)
        : m_rules(rules),
          m_random(random),
          m_prospects(prospectsOf(level)),
          m_purse(level.money.value_or(rules.money)),
          m_count(random.between(fewestWaves, level.town ? mostTownWaves : mostWaves)) {
        for (const Threat& threat : threats) {
            if (!flies(threat) || m_prospects.inAir > Percent{}) {
                m_foes.push_back({threat, costOf(threat)});
                m_foes.back().threat.earliestWave +=
                    threat.earliestWave > 1 ? random.between(0, 2) : 0;
            }
        }
    }

    std::vector<Wave> plan() {
        std::vector<Wave> waves;
        for (m_number = 1; m_number <= m_count; ++m_number) {
            waves.push_back(nextWave());
            m_purse += totalsOf(waves, m_rules).back().income;
        }
        return waves;
    }

private:
    struct Foe {
        Threat threat;
        /// What one takes from a wave's budget.
        Health cost;
        /// The latest wave that it came in, or 0.
        int lastWave = 0;
    };

    bool flies(const Threat& threat) const {
        return m_rules[*m_rules.findEnemy(QString::fromLatin1(threat.enemy))].flies;
    }

    Health costOf(const Threat& threat) const {
        const Health health = totalsOf({spawnOf(threat, 1)}, m_rules).front().health;
        const Percent cover = flies(threat) ? m_prospects.inAir : m_prospects.onGround;
        return Health{health.value * threat.hardnessPercent / cover.value};
    }

    bool isBossWave() const { return m_number % bossEveryWaves == 0 || m_number == m_count; }

    /// In health before growth.
    Health budget() const {
        const Money spent = std::min(m_purse, m_prospects.mostSpent);
        // A short level ripens further, since it ends before the pressure has steepened.
        const Percent progress{whole.value * (m_number - 1) * usualWaves / (m_count - 1) / m_count};
        Percent pressure =
            scaled(pressureAt(m_number), whole + scaled(m_prospects.ripening, progress));
        if (isBossWave()) {
            pressure = scaled(pressure, bossWavePressure);
        }
        return Health{spent.value * pressure.value / m_rules.growth.by(m_number, m_count).value};
    }

    /// Of two drawn, the one that has been away longer. Null if none suits.
    Foe* draw(auto&& suits) {
        std::vector<Foe*> choices;
        for (Foe& foe : m_foes) {
            if (foe.threat.earliestWave <= m_number && suits(foe)) {
                choices.push_back(&foe);
            }
        }
        if (choices.empty()) {
            return nullptr;
        }
        Foe* first = m_random.pick(choices);
        Foe* second = m_random.pick(choices);
        return second->lastWave < first->lastWave ? second : first;
    }

    /// A boss if one is due and within the budget, else a newcomer, else any.
    Foe& drawLead(Health budget) {
        const auto isDueBoss = [&](const Foe& foe) {
            const bool isOverdue = foe.lastWave == 0 && foe.cost * 2 <= budget;
            return foe.threat.role == Role::Boss && (isBossWave() || isOverdue) &&
                   foe.cost <= budget;
        };
        if (Foe* boss = draw(isDueBoss)) {
            return *boss;
        }
        const auto isRegular = [](const Foe& foe) { return foe.threat.role != Role::Boss; };
        Foe* newcomer = draw([&](const Foe& foe) { return isRegular(foe) && foe.lastWave == 0; });
        return newcomer != nullptr ? *newcomer : *draw(isRegular);
    }

    /// A plain kind that the player has met.
    Foe* drawEscort(const Foe& lead) {
        return draw([&](const Foe& foe) {
            return foe.threat.role == Role::Plain && foe.lastWave > 0 && &foe != &lead;
        });
    }

    /// A tough kind that the player has met; if possible, one that can use most of the budget.
    Foe* drawSupport(const Foe& lead, Health budget) {
        const auto suits = [&](const Foe& foe) {
            return foe.threat.role != Role::Plain && foe.lastWave > 0 && &foe != &lead &&
                   foe.cost <= budget;
        };
        Foe* ample = draw([&](const Foe& foe) {
            return suits(foe) && foe.cost * foe.threat.mostInWave >= scaled(budget, mostLeadShare);
        });
        return ample != nullptr ? ample : draw(suits);
    }

    /// Returns what it took of the budget.
    Health send(Foe& foe, Health budget, Wave& wave) const {
        const bool isDebut = foe.lastWave == 0 && m_number > 1;
        const int atDebut = foe.threat.role == Role::Boss ? 1 : mostAtDebut;
        const int count = std::clamp(static_cast<int>(budget.value / foe.cost.value), 1,
                                     isDebut ? atDebut : foe.threat.mostInWave);
        if (!wave.events.empty()) {
            wave.events.push_back({WaveEvent::Type::Delay, 0, {}, pauseInWave});
        }
        wave.events.push_back(spawnOf(foe.threat, count).events.front());
        foe.lastWave = m_number;
        return foe.cost * count;
    }

    Wave nextWave() {
        Wave wave;
        Health left = budget();
        Foe& lead = drawLead(left);
        Foe* escort = drawEscort(lead);
        const Percent share{m_random.between(leastLeadShare.value, mostLeadShare.value)};
        const Percent leadShare = lead.threat.role == Role::Boss ? bossShare : share;
        left -= send(lead, escort != nullptr ? scaled(left, leadShare) : left, wave);
        if (escort == nullptr) {
            return wave;
        }
        // Sheer numbers only feed the cannons and the purse, so a surplus goes to something tough.
        const Health surplus = left - escort->cost * usualEscort;
        if (Foe* support = drawSupport(lead, surplus)) {
            left -= send(*support, surplus, wave);
        }
        if (left >= escort->cost) {
            send(*escort, left, wave);
        }
        return wave;
    }

    const RuleSet& m_rules;
    Random& m_random;
    Prospects m_prospects;
    /// All that has been earned so far, with the money at the start.
    Money m_purse;
    int m_count;
    int m_number = 0;
    std::vector<Foe> m_foes;
};

} // namespace

std::vector<Wave> planWaves(const Level& level, const RuleSet& rules, Random& random) {
    return WavePlanner(level, rules, random).plan();
}

} // namespace ravelin
