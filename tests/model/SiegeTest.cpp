// Sieges: halves, income, troops and the opponent.
#include "model/game/Siege.h"

#include "model/map/AStar.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class SiegeTest : public QObject {
    Q_OBJECT

    /// No opponent plays, so the test can give both sides' orders.
    static Game field(const QString& rules = {}) {
        Level level =
            levelOf(",,,,,,,,,,,,,/,,,mm,,,,,,,,/E,,mm,,,,,,,S/,,,ww,,,,,,,,/,,,,,,,,,,,,,");
        level.mode = Mode::Siege;
        Game game = matchOf(level, rulesWith(rules)).game();
        give(game, order::CallWave{});
        return game;
    }

    static Order send(const Game& game, QStringView kind, int count) {
        return order::Send{*game.rules().findEnemy(kind), count};
    }

    static void run(Game& game, int seconds) {
        for (int ticks = 0; ticks < seconds * ticksPerSecond; ++ticks) {
            tick(game);
        }
    }

    static bool playerWins(Difficulty player, Difficulty rival, int seed) {
        Game game = shippedMatch("cinder-keep", Difficulty::Normal, seed).game();
        std::array opponents{newOpponent(Side::Player, player, seed),
                             newOpponent(Side::Rival, rival, seed)};
        give(game, order::CallWave{});
        while (game.state.outcome == Outcome::Running) {
            game.events.clear();
            for (Opponent& opponent : opponents) {
                ravelin::play(opponent, game);
            }
            tick(game);
        }
        return game.state.outcome == Outcome::Won;
    }

private slots:
    void eachSideBuildsOnItsOwnHalf() {
        Game game = field();
        QCOMPARE(give(game, order::Build{{0}, {5, 0}}), std::nullopt);
        QCOMPARE(give(game, order::Build{{0}, {6, 0}}), Refusal::OtherHalf);
        QCOMPARE(give(game, order::Build{{0}, {6, 0}}, Side::Rival), Refusal::OtherHalf);
        QCOMPARE(give(game, order::Build{{0}, {7, 0}}, Side::Rival), std::nullopt);
        QCOMPARE(give(game, order::Sell{{7, 0}}), Refusal::NoTower);
    }

    void bothSidesEarnAlike() {
        Game game = field(
            R"("siege": {"incomeEachSecond": 10}, "pacing": {"reward": 50, "rewardEachWaveNumber": 0})");
        run(game, 61);
        QCOMPARE(game.player().money, Money{800 + 610 + 100});
        QCOMPARE(game.state.camps.rival.money, game.player().money);
    }

    void troopsFightWhereTheyMeetAndTheRestBatterTheCastle() {
        Game game = field();
        QVERIFY(!give(game, send(game, u"basic", 8)));
        QVERIFY(!give(game, send(game, u"basic", 2), Side::Rival));
        run(game, 25);
        QCOMPARE(game.player().kills, 2);
        QCOMPARE(game.player().lives, game.scenario->startingLives());
        QVERIFY(game.state.camps.rival.lives < game.scenario->startingLives());
        run(game, 300);
        QCOMPARE(game.state.outcome, Outcome::Won);
    }

    void towersFireOnlyOnTheOtherSide() {
        Game game = field();
        QVERIFY(!give(game, order::Build{{0}, {1, 0}}));
        QVERIFY(!give(game, send(game, u"basic", 1)));
        run(game, 5);
        QVERIFY(!game.state.towers[0].firedAt);
    }

    void troopsGatherByTheCheapestWayUntilTheCharge() {
        Game game = field();
        const Cell rally{5, 1};
        QCOMPARE(give(game, order::Rally{{40, 1}}), Refusal::Unreachable);
        QVERIFY(!give(game, order::Rally{rally}));
        give(game, send(game, u"basic", 3));
        give(game, send(game, u"flyer", 1));
        run(game, 30);
        QCOMPARE(game.player().waysToRally,
                 std::vector{routeThrough(findPath(game.terrain->map(), {0, 2}, rally)->cells)});
        QCOMPARE(game.state.enemies.size(), 4U);
        for (const Enemy& troop : game.state.enemies) {
            QCOMPARE(cellAt(troop.position), rally);
        }
        QVERIFY(!give(game, order::Charge{}));
        run(game, 15);
        QCOMPARE(game.state.camps.rival.leaks, 4);
    }

    void troopsGrowStrongerAfterTenMinutes() {
        Game game = field();
        run(game, 600);
        QCOMPARE(troopStrength(game), whole);
        run(game, 1);
        const Percent early = troopStrength(game);
        run(game, 60);
        QVERIFY(early > whole && troopStrength(game) > early);
    }

    void hardBeatsEasy() {
        int wins = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            const bool hardWins = seed % 2 == 0
                                      ? playerWins(Difficulty::Hard, Difficulty::Easy, seed)
                                      : !playerWins(Difficulty::Easy, Difficulty::Hard, seed);
            wins += hardWins ? 1 : 0;
        }
        QVERIFY2(wins >= 9, qPrintable(QString::number(wins)));
    }

    void easyBeatsAPlayerWhoDoesNothing() {
        for (int seed = 1; seed <= 10; ++seed) {
            Match match = shippedMatch("cinder-keep", Difficulty::Easy, seed);
            fixtures::play(match, {}, 60 * 60 * 15);
            QCOMPARE(match.state().outcome, Outcome::Lost);
        }
    }
};

RAVELIN_SUITE(SiegeTest)

} // namespace ravelin

#include "SiegeTest.moc"
