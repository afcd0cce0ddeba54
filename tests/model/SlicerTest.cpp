// Shadow Defend's published numbers, each checked by playing. A tile is 32 px and a frame a tick.
#include "tests/runner/Suite.h"

namespace ravelin {

class SlicerTest : public QObject {
    Q_OBJECT

    using Type = Event::Type;

    /// The road is 48 tiles long.
    static Match road(const QString& waves, std::optional<Money> money = Money{100'000}) {
        Level level =
            levelOf("S" + QString(47, '#') + "E" + ("/" + QString(49, 'X')).repeated(29), waves);
        level.money = money;
        return matchOf(level, rulesWith({}, "slicer"));
    }

    static QString idOf(const Match& match, const Event& event) {
        return match.game().rules()[std::get<EnemyKindId>(event.kind)].id;
    }

    static double pixelsBetween(Vec a, Vec b) { return (a - b).length().toDouble() * 32; }

private slots:
    void enemies_data() {
        QTest::addColumn<double>("pixelsEachFrame");
        QTest::addColumn<int>("health");
        QTest::addColumn<int>("reward");
        QTest::addColumn<int>("lives");
        QTest::addColumn<QStringList>("children");
        QTest::newRow("slicer") << 2.0 << 1 << 2 << 1 << QStringList();
        QTest::newRow("superslicer") << 1.5 << 1 << 15 << 2 << QStringList(2, "slicer");
        QTest::newRow("megaslicer") << 1.5 << 2 << 10 << 4 << QStringList(2, "superslicer");
        QTest::newRow("apexslicer") << 0.75 << 25 << 150 << 16 << QStringList(4, "megaslicer");
    }

    void enemies() {
        QFETCH(double, pixelsEachFrame);
        const QString waves = QString("1,spawn,1,%1,0").arg(QTest::currentDataTag());
        Match walk = road(waves);
        QCOMPARE(play(walk, {}).ticksOf(Type::Leak)[0] + 1, qRound(48 * 32 / pixelsEachFrame));
        QTEST(static_cast<int>(25 - walk.game().player().lives.value), "lives");

        QString orders;
        for (int x = 2; x < 48; x += 3) {
            orders += QString("0,build,tank,%1,3\n").arg(x);
        }
        Match fight = road(waves);
        const Played played = play(fight, orders);
        const Event kill = played.all(Type::Kill)[0];
        const auto hits = played.ticksOf(Type::Hit);
        QTEST(static_cast<int>(std::ranges::upper_bound(hits, kill.tick.value) - hits.begin()),
              "health");
        QTEST(static_cast<int>(kill.amount), "reward");
        QStringList children;
        for (const Event& spawn : played.all(Type::Spawn)) {
            if (spawn.tick == kill.tick && spawn.at == kill.at) {
                children << idOf(fight, spawn);
            }
        }
        QTEST(children, "children");
    }

    void towers_data() {
        QTest::addColumn<int>("price");
        QTest::addColumn<int>("radius");
        QTest::addColumn<int>("damage");
        QTest::addColumn<int>("reloadTicks");
        QTest::newRow("tank") << 250 << 100 << 1 << 60;
        QTest::newRow("supertank") << 600 << 150 << 3 << 30;
    }

    void towers() {
        QFETCH(int, radius);
        Match match = road("1,spawn,1,apexslicer,0");
        const QString orders =
            QString("0,build,%1,10,1\n1,upgrade,10,1\n1,sell,10,1").arg(QTest::currentDataTag());
        QCOMPARE(play(match, orders, 2).refused.size(), 2U);
        QTEST(static_cast<int>(100'000 - match.game().player().money.value), "price");

        while (match.state().shots.empty()) {
            match.tick();
        }
        const double reach = pixelsBetween(match.state().enemies[0].position, centreOf({10, 1}));
        QVERIFY(reach <= radius && reach > radius - 0.75);
        const std::int64_t first = match.state().tick.value - 1;
        match.tick();
        QVERIFY(std::abs(pixelsBetween(match.state().shots[0].stride, {}) - 10) < 0.01);
        play(match, {}, first + 20);
        QTEST(static_cast<int>(25 - match.state().enemies[0].health.value), "damage");
        QTEST(static_cast<int>(play(match, {}, first + 100).ticksOf(Type::Shot)[0] - first),
              "reloadTicks");
    }

    void wavesWaitAndPay() {
        Match match = road("1,delay,100\n2,delay,100", std::nullopt);
        QCOMPARE(match.game().player().lives, Lives{25});
        Money expected{500};
        for (int wave = 1; wave <= 2; ++wave) {
            QCOMPARE(match.game().player().money, expected);
            QVERIFY(!match.give(order::CallWave{}));
            QVERIFY(match.give(order::CallWave{}));
            for (int tick = 0; tick < 6000; ++tick) {
                match.tick();
            }
            QCOMPARE(match.state().wavesStarted, wave);
            expected += Money{150 + 100 * wave};
        }
        QCOMPARE(match.game().player().money, expected);
    }

    void planesCrossByTurnsAndDropEveryOneToTwoSeconds() {
        Match match = road("1,delay,900000");
        for (const bool fliesDown : {false, true, false}) {
            const Money before = match.game().player().money;
            QVERIFY(!match.give(order::Use{{0}, {7, 9}}));
            QCOMPARE(before - match.game().player().money, Money{500});
            const Played played = play(match, {}, match.state().tick.value + 900);
            const std::vector<Event> drops = played.all(Type::Drop);
            QVERIFY(drops.size() >= 2);
            for (std::size_t index = 0; index < drops.size(); ++index) {
                const Cell cell = cellAt(drops[index].at);
                QVERIFY(match.game().scenario->level().tiles.contains(cell));
                QCOMPARE(fliesDown ? cell.x : cell.y, fliesDown ? 7 : 9);
                QCOMPARE(played.all(Type::Burst)[index].tick - drops[index].tick, Ticks{120});
                if (index > 0) {
                    const std::int64_t gap = (drops[index].tick - drops[index - 1].tick).value;
                    QVERIFY(gap >= 60 && gap <= 120);
                    QCOMPARE(pixelsBetween(drops[index].at, drops[index - 1].at), 3.0 * gap);
                }
            }
        }
    }

    void bombDeals500Within200Pixels() {
        Level level = levelOf("S" + QString(47, '#') + "E", "1,spawn,200,ox,150");
        Match match = matchOf(
            level, rulesWith(R"("enemies": [{"id": "ox", "health": 9000, "speed": 1}])", "slicer"));
        play(match, "1200,use,airstrike,0,0", 1201);
        while (match.events().empty() || match.events().back().type != Type::Burst) {
            match.tick();
        }
        int hurt = 0;
        for (const Enemy& enemy : match.state().enemies) {
            const bool isNear = pixelsBetween(enemy.position, match.events().back().at) <= 200;
            QCOMPARE(enemy.fullHealth - enemy.health, Health{isNear ? 500 : 0});
            hurt += isNear ? 1 : 0;
        }
        QVERIFY(hurt > 0 && hurt < std::ssize(match.state().enemies));
    }
};

RAVELIN_SUITE(SlicerTest)

} // namespace ravelin

#include "SlicerTest.moc"
