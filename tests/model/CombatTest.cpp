// What towers do to enemies, and what each kind of enemy does in turn.
#include "tests/runner/Suite.h"

namespace ravelin {

class CombatTest : public QObject {
    Q_OBJECT

    using Type = Event::Type;

    /// A long road, a tower `gun` with this attack, and an enemy `mark` with these fields.
    static Match range(const QString& attack, const QString& waves,
                       const QString& mark = R"("health": 1000000, "speed": 0.1)") {
        return matchOf(levelOf("S##################E/XXXXXXXXXXXXXXXXXXXX", waves),
                       rulesWith(R"("money": 100000,
            "towers": [{"id": "gun", "levels": [{"price": 1, "attack": {)" +
                                 attack + R"(}}]}],
            "enemies": [{"id": "mark", "reward": 7, )" +
                                 mark + "}]"));
    }

    static std::vector<std::int64_t> wounds(const Match& match) {
        std::vector<std::int64_t> all;
        for (const Enemy& enemy : match.state().enemies) {
            all.push_back((enemy.fullHealth - enemy.health).value);
        }
        return all;
    }

    using Wounds = std::vector<std::int64_t>;

private slots:
    void rateOfFireIsExact_data() {
        QTest::addColumn<int>("reload");
        for (const int reload : {7, 100, 143, 350, 4000}) {
            QTest::addRow("%d ms", reload) << reload;
        }
    }

    void rateOfFireIsExact() {
        QFETCH(int, reload);
        Match match = range(QString(R"("range": 30, "damage": 1, "reloadMs": %1)").arg(reload),
                            "1,spawn,1,mark,0");
        const int shots = play(match, "0,build,gun,0,1", 3600).count(Type::Shot);
        QVERIFY2(std::abs(shots - 60'000.0 / reload) <= (reload < 17 ? 3 : 1),
                 qPrintable(QString::number(shots)));
    }

    void idlingStoresNoShots() {
        Match match = range(R"("range": 3, "damage": 1, "reloadMs": 1000)",
                            "1,delay,10250\n1,spawn,1,mark,0");
        const auto shots = play(match, "0,build,gun,0,1", 800).ticksOf(Type::Shot);
        QCOMPARE(shots[0], 615);
        QCOMPARE(shots[1], 675);
    }

    void twoKillingHitsPayOnce() {
        Match match = range(R"("range": 3, "damage": 50, "reloadMs": 1000)",
                            "1,spawn,1,mark,0\n1,delay,9000", R"("health": 10, "speed": 0.1)");
        const Played played = play(match, "0,build,gun,0,1\n0,build,gun,1,1", 100);
        QCOMPARE(played.count(Type::Shot), 2);
        QCOMPARE(played.count(Type::Kill), 1);
        QCOMPARE(match.game().player().money, Money{100'000 - 2 + 7});
    }

    void aHitAndAnArrivalHaveOneOutcome() {
        const auto fresh = [] {
            return range(R"("delivery": "beam", "range": 30, "damage": 50, "reloadMs": 1000)",
                         "1,spawn,1,mark,0",
                         R"("health": 10, "speed": 5, "splitsInto": {"enemy": "basic"})");
        };
        Match undefended = fresh();
        const Played leak = play(undefended, {});
        QCOMPARE(leak.count(Type::Spawn), 1);
        const std::int64_t arrival = leak.ticksOf(Type::Leak)[0];
        for (const std::int64_t tick : {arrival - 1, arrival}) {
            Match match = fresh();
            const Played played = play(match, QString("%1,build,gun,19,1").arg(tick), tick + 1);
            QCOMPARE(played.count(Type::Kill), tick < arrival ? 1 : 0);
            QCOMPARE(played.count(Type::Leak), tick < arrival ? 0 : 1);
        }
    }

    void targetingModes_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("victim");
        QTest::newRow("first") << "first" << 0;
        QTest::newRow("strongest") << "strongest" << 1;
        QTest::newRow("nearest") << "nearest" << 2;
        QTest::newRow("weakest") << "weakest" << 3;
        QTest::newRow("last") << "last" << 4;
    }

    void targetingModes() {
        QFETCH(QString, mode);
        QFETCH(int, victim);
        QStringList waves;
        for (const char* enemy : {"mark", "big", "mark", "small", "mark"}) {
            waves << QString("1,spawn,1,%1,0\n1,delay,2000").arg(enemy);
        }
        Match match = range(R"("delivery": "beam", "range": 30, "damage": 1, "reloadMs": 9000)",
                            waves.join('\n'),
                            R"("health": 50, "speed": 1}, {"id": "big", "health": 90, "speed": 1},
                               {"id": "small", "health": 9, "speed": 1)");
        play(match, "540,build,gun,5,1\n540,target,5,1," + mode, 541);
        Wounds expected(5);
        expected[victim] = 1;
        QCOMPARE(wounds(match), expected);
    }

    void shotsHome() {
        Match match = range(R"("range": 4, "damage": 5, "reloadMs": 90000, "shotSpeed": 3)",
                            "1,spawn,1,mark,0", R"("health": 50, "speed": 2)");
        const Played played = play(match, "60,build,gun,0,1", 480);
        QVERIFY(played.all(Type::Hit)[0].at.x > Fixed::of(6));
        QCOMPARE(wounds(match), Wounds{5});
    }

    void splashSparesFlyersAndTheFar() {
        Match match = range(
            R"("hits": "ground", "range": 30, "damage": 5, "reloadMs": 90000, "splash": 1)",
            "1,spawn,2,mark,0\n1,spawn,1,bird,0\n1,delay,3000\n1,spawn,1,mark,0",
            R"("health": 50, "speed": 1}, {"id": "bird", "health": 50, "speed": 1, "flies": true)");
        play(match, "200,build,gun,3,1", 260);
        QCOMPARE(wounds(match), (Wounds{5, 5, 0, 0}));
    }

    void lightningJumpsToTwoOthers() {
        Match match = range(R"("range": 1, "reloadMs": 1)", "1,spawn,5,mark,1000");
        play(match, "300,build,lightning,0,1", 301);
        QCOMPARE(std::ranges::count(wounds(match), 0), 2);
    }

    void flakHitsOnlyFlyers() {
        Match match = range(
            R"("range": 1, "reloadMs": 1)", "1,spawn,1,mark,0\n1,spawn,1,bird,0",
            R"("health": 9000, "speed": 0.1}, {"id": "bird", "health": 9000, "speed": 0.1, "flies": true)");
        play(match, "0,build,flak,0,1", 120);
        QVERIFY(wounds(match)[0] == 0 && wounds(match)[1] > 0);
    }

    void slowsDoNotStackAndWearOff() {
        const auto arrival = [](const QString& orders) {
            Match match = range(
                R"("delivery": "aura", "range": 30, "reloadMs": 100, "slow": {"percent": 50, "ms": 200})",
                "1,spawn,1,mark,0", R"("health": 50, "speed": 3.75)");
            return play(match, orders).ticksOf(Type::Leak)[0];
        };
        QCOMPARE(arrival({}), 19 * 16 - 1);
        QCOMPARE(arrival("0,build,gun,0,1"), 2 * (19 * 16 - 1));
        QCOMPARE(arrival("0,build,gun,0,1\n0,build,gun,1,1"), 2 * (19 * 16 - 1));
        QVERIFY(arrival("0,build,gun,0,1\n20,sell,0,1") < 19 * 16 + 20);
    }

    void poolHurtsEveryoneInsideOverTime() {
        Match match = range(R"("delivery": "beam", "range": 3, "reloadMs": 90000,
                               "pool": {"radius": 1, "damage": 3, "pulseMs": 500, "ms": 2000})",
                            "1,spawn,2,mark,0");
        play(match, "0,build,gun,0,1", 300);
        QCOMPARE(wounds(match), (Wounds{12, 12}));
        QCOMPARE(match.state().towers[0].damageDealt, Health{24});
        QVERIFY(match.state().pools.empty());
    }

    void exposureAndSupportAddDamage() {
        Match match = matchOf(levelOf("S###E/XXXXX", "1,spawn,1,tank,0"), rulesWith(R"("towers": [
            {"id": "flag", "levels": [{"price": 1, "support": {"range": 2, "damage": 50}}]},
            {"id": "gun", "levels": [{"price": 1, "attack": {"delivery": "beam", "range": 5, "damage": 100,
                "reloadMs": 500, "expose": {"percent": 20, "ms": 900}}}]}])"));
        play(match, "0,build,flag,1,1\n0,build,gun,0,1", 31);
        QCOMPARE(wounds(match), Wounds{150 + 180});
    }

    void shieldAbsorbsAndRegrows() {
        Match match =
            range(R"("delivery": "beam", "range": 3, "damage": 50, "reloadMs": 90000)",
                  "1,spawn,1,mark,0",
                  R"("health": 100, "speed": 0.1, "shield": {"strength": 40, "delayMs": 1000})");
        play(match, "0,build,gun,0,1", 59);
        QCOMPARE(match.state().enemies[0].shield, Health{});
        play(match, {}, 400);
        QCOMPARE(match.state().enemies[0].shield, Health{40});
        QCOMPARE(wounds(match), Wounds{10});
    }

    void menderHealsOthersButNotItself() {
        Match match = range(R"("delivery": "aura", "range": 3, "damage": 50, "reloadMs": 90000)",
                            "1,spawn,1,mark,0\n1,spawn,1,mender,0");
        play(match, "0,build,gun,0,1", 10);
        QVERIFY(wounds(match)[0] < 50);
        QCOMPARE(wounds(match)[1], 50);
    }

    void carrierDropsAndTheWaveWaitsForThem() {
        Match match =
            range(R"("range": 1, "reloadMs": 1)", "1,spawn,1,mark,0", R"("health": 9, "speed": 3,
            "cargo": {"drops": {"enemy": "basic", "count": 2}, "everyMs": 1000, "times": 3})");
        const Played played = play(match, {});
        QCOMPARE(played.ticksOf(Type::Spawn), (Wounds{0, 60, 60, 120, 120, 180, 180}));
        QCOMPARE(played.ticksOf(Type::WaveEnd)[0], played.ticksOf(Type::Leak).back());
    }

    void everyShippedSpecialisationCanBeReachedAndServes() {
        for (const TowerKind& kind : rulesWith({}).towers) {
            QCOMPARE(kind.levels.size(), 3U);
            QCOMPARE(kind.specialisations.size(), 2U);
            for (const int choice : {1, 2}) {
                Match match = range(R"("range": 1, "reloadMs": 1)",
                                    "1,spawn,3,mark,0\n1,spawn,3,flyer,0\n1,spawn,3,slicer,0");
                const Played played =
                    play(match, QString("0,build,%1,1,1\n0,upgrade,1,1\n0,upgrade,1,1\n"
                                        "0,specialise,1,1,%2\n0,upgrade,1,1")
                                    .arg(kind.id)
                                    .arg(choice));
                QCOMPARE(played.refused.size(), 1U);
                const Tower& tower = match.state().towers[0];
                QCOMPARE(tower.grade, 2 + choice);
                const bool hasServed =
                    tower.firedAt || tower.earned > Money{} || tower.healed > Lives{};
                QVERIFY2(hasServed, qPrintable(kind.id));
            }
        }
    }
};

RAVELIN_SUITE(CombatTest)

} // namespace ravelin

#include "CombatTest.moc"
