#include "model/bots/Habits.h"

namespace ravelin {

Habits drawHabits(BotSkill skill, Random& random) {
    const auto share = [&](int least, int most) { return Percent{random.between(least, most)}; };
    Habits habits;
    habits.skill = skill;
    habits.taste = static_cast<std::int64_t>(random.next());
    switch (skill) {
    case BotSkill::Novice:
        habits.towerBias = Percent{600};
        habits.siteBias = Percent{900};
        habits.thinkingTime = Millis{8000};
        habits.patience = share(20, 100);
        habits.hoard = share(20, 60);
        break;
    case BotSkill::Average:
        habits.towerBias = Percent{150};
        habits.siteBias = Percent{100};
        habits.foresight = 2;
        habits.hindsight = 4;
        habits.thinkingTime = Millis{3000};
        habits.hoard = share(5, 25);
        habits.patience = share(40, 120);
        habits.rent = share(0, 60);
        habits.mazeShare = share(15, 40);
        habits.margin = share(150, 300);
        habits.mostEarners = random.between(0, 1);
        habits.mostHealers = random.between(0, 1);
        break;
    case BotSkill::Expert:
        habits.towerBias = share(20, 100);
        habits.siteBias = Percent{10};
        habits.foresight = random.between(2, 6);
        habits.hindsight = 4;
        habits.patience = share(40, 200);
        habits.rent = share(0, 80);
        habits.mazeShare = share(30, 70);
        habits.margin = share(100, 260);
        habits.mostEarners = random.between(0, 3);
        habits.mostHealers = random.between(1, 2);
        habits.alarmDistance = random.between(4, 14);
        break;
    }
    return habits;
}

Habits varied(const Habits& habits, Random& random) {
    Habits mixed = drawHabits(habits.skill, random);
    const auto mayKeep = [&](auto... members) {
        ((mixed.*members = random.between(0, 1) == 0 ? habits.*members : mixed.*members), ...);
    };
    mayKeep(&Habits::taste, &Habits::foresight, &Habits::patience, &Habits::rent, &Habits::margin,
            &Habits::mostEarners, &Habits::mostHealers, &Habits::alarmDistance);
    mixed.onlyKind = habits.onlyKind;
    mixed.favouriteTower = habits.favouriteTower;
    mixed.favouriteTroop = habits.favouriteTroop;
    return mixed;
}

std::vector<TowerKindId> kindsOpenTo(const Habits& habits, const Scenario& scenario) {
    std::vector<TowerKindId> kinds = scenario.rules().towerIds();
    std::erase_if(kinds, [&](TowerKindId kind) {
        return !scenario.allows(kind) || habits.onlyKind.value_or(kind) != kind;
    });
    return kinds;
}

Percent likingOf(const Habits& habits, TowerKindId kind) {
    constexpr Percent favouritism{350};
    return kind == habits.favouriteTower ? favouritism
                                         : biasOf(habits, -1 - kind.index, habits.towerBias);
}

Percent biasOf(const Habits& habits, int subject, Percent most) {
    Random random(habits.taste ^ subject);
    return whole + Percent{random.between<std::int64_t>(0, most.value)};
}

} // namespace ravelin
