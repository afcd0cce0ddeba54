// The play screen: building, the panels and dialogs, speed, and abilities.
#include "model/game/Ways.h"
#include "model/storage/LevelFile.h"
#include "tests/runner/Player.h"
#include "views/menus/DamageBars.h"
#include "views/play/Catalogue.h"
#include "views/play/OfferCard.h"
#include "views/play/RoutesItem.h"
#include "views/play/ShopDialog.h"
#include "views/play/StatTable.h"
#include "views/play/TimelineBar.h"
#include "views/play/UpgradeDialog.h"
#include "views/play/WavePreview.h"
#include "views/theme/Toast.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QMenu>
#include <QPixmapCache>
#include <QProgressBar>
#include <QSignalSpy>

#include <ranges>
#include <set>

namespace ravelin {

class PlayTest : public QObject {
    Q_OBJECT

    static constexpr Cell pad{13, 4};

    static LevelOptions withMoney(int money) {
        LevelOptions options;
        options.money = Money{money};
        return options;
    }

    /// With its start and its goal in row 256.
    static void openHugeField(Player& player) {
        constexpr int side = 512;
        Level level = levelOf("S", "1,spawn,1,basic,0");
        level.tiles = TileGrid(side, side, Tile::Field);
        level.tiles[{0, 256}] = Tile::Start;
        level.tiles[{side - 1, 256}] = Tile::End;
        saveLevel(player.profile.filePath("huge.ravelin"), level);
        player.open(player.profile.filePath("huge.ravelin"), withMoney(100'000));
    }

    static RoutesItem* routesOf(const Player& player) {
        RoutesItem* routes = nullptr;
        for (QGraphicsItem* item : player.board().scene()->items()) {
            routes = routes != nullptr ? routes : dynamic_cast<RoutesItem*>(item);
        }
        return routes;
    }

private slots:
    void shopUpgradeTargetAndSell() {
        Player player;
        player.open("mill-road");
        QCOMPARE(player.text("money"), "800");
        player.click(pad);
        auto* shop = shown<ShopDialog>(player.window);
        QVERIFY(shop != nullptr);
        QVERIFY(shown<OfferCard>(*shop, "rapid")->isAffordable());
        QVERIFY(!shown<OfferCard>(*shop, "health")->isAffordable());
        player.click(shown(*shop, "health"));
        QCOMPARE(shown<Toast>(player.window)->text(), "Not enough money.");
        player.click(shown(*shop, "rapid"));
        QCOMPARE(player.state().towers.size(), 1U);
        QVERIFY(shown<Callout>(player.window) == nullptr);

        player.press(Qt::Key_S);
        player.run(400);
        player.click(pad);
        QVERIFY(player.state().towers[0].damageDealt > Health{});
        VERIFY_CONTAINS(player.text("record"),
                        amountText(player.state().towers[0].damageDealt.value) + " damage");
        const StatTable::Row before = shown<StatTable>(player.window)->rows()[0];
        player.click("upgrade");
        QCOMPARE(player.state().towers[0].grade, 1);
        QCOMPARE(shown<StatTable>(player.window)->rows()[0].now, before.next);
        player.click("weakest");
        QCOMPARE(player.state().towers[0].targeting, Targeting::Weakest);

        const Money purse = player.game().player().money;
        const QString label = shown<QPushButton>(player.window, "sell")->text();
        player.click("sell");
        QCOMPARE(label, "Sell · " + amountText((player.game().player().money - purse).value));
        QVERIFY(player.state().towers.empty());
        QVERIFY(shown<Callout>(player.window) == nullptr);
    }

    void keysBuildUpgradeSpecialiseAndSell() {
        Player player;
        player.open("mill-road", withMoney(90'000));
        player.press(Qt::Key_2);
        VERIFY_CONTAINS(player.text("state"), "Placing");
        player.click(pad, Qt::RightButton);
        VERIFY_CONTAINS(player.text("state"), "Awaiting start");
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        player.press(Qt::Key_2);
        player.click(pad);
        QCOMPARE(player.game().rules()[player.state().towers[0].kind].id, "cannon");
        for (int times = 0; times < 3; ++times) {
            player.press(Qt::Key_U);
        }
        player.click("specialise-2");
        QCOMPARE(player.state().towers[0].grade, 4);
        player.press(Qt::Key_Delete);
        QCOMPARE(player.text("money"), "90,000");
    }

    void buyPanelAndRightClickMenuBuild() {
        Player player;
        player.open("mill-road");
        player.click("rapid");
        player.click(Cell{0, 0});
        QVERIFY(player.state().towers.empty());
        player.click(pad);
        player.click(Cell{13, 2}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QVERIFY(
            !menu->actions().at(player.game().rules().findTower(u"health")->index)->isEnabled());
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions()[1]).center());
        QCOMPARE(player.state().towers.size(), 2U);
        QCOMPARE(player.state().towers[1].cell, (Cell{13, 2}));
    }

    void cellMenuOffersEveryTowerAndLeavesThePointerOnItsCell() {
        Player player;
        player.open("mill-road", withMoney(9000));
        player.click(pad, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().size(), std::ssize(player.game().rules().towers));
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&player.board(), &leave);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions()[0]).center());
        player.press(Qt::Key_U);
        QCOMPARE(player.state().towers.at(0).grade, 1);
    }

    void everyTowerFiresAsOftenAsItsCardSays() {
        const RuleSet rules = rulesWith(R"("money": 900000, "enemies": [
        {"id": "walker", "health": 900000000, "speed": 0.1},
        {"id": "flyer", "health": 900000000, "speed": 0.1, "flies": true}])");
        // Some of each are always beside the tower.
        const Level level =
            levelOf("S########E/XXXXXXXXXX",
                    QString("1,spawn,1,walker,0\n1,spawn,1,flyer,0\n1,delay,5000\n").repeated(12));
        int tried = 0;
        for (const TowerKind& kind : rules.towers) {
            for (Grade grade = 0; grade < kind.gradeCount(); ++grade) {
                const std::vector<StatLine> card = Catalogue::statsOf(kind.stats(grade));
                const auto rate = std::ranges::find(card, "Shots / s", &StatLine::label);
                if (rate == card.end()) {
                    continue;
                }
                QString orders = "0,build," + kind.id + ",0,1\n";
                orders +=
                    QString("0,upgrade,0,1\n").repeated(std::min(grade, kind.levelCount() - 1));
                if (kind.isSpecialised(grade)) {
                    orders += QString("0,specialise,0,1,%1").arg(grade - kind.levelCount() + 1);
                }
                Match match = matchOf(level, rules);
                const auto shots =
                    play(match, orders, 60 * ticksPerSecond).ticksOf(Event::Type::Shot) |
                    std::ranges::to<std::set>();
                // One shot either way, and the card's rounding to hundredths.
                QVERIFY2(
                    std::abs(static_cast<double>(shots.size()) - 60 * rate->text.toDouble()) <= 1.3,
                    qPrintable(QString("%1: %2 shots").arg(orders, QString::number(shots.size()))));
                ++tried;
            }
        }
        QCOMPARE_GE(tried, 20);
    }

    void dialogsFitAndNeverCoverTheirCell() {
        Player player;
        player.open("mill-road", withMoney(90'000));
        const TileGrid& tiles = player.game().scenario->level().tiles;
        tiles.bounds().forEach([&](Cell cell) {
            for (int stage = 0; stage < 2 && tiles[cell] == Tile::Buildable; ++stage) {
                player.click(cell);
                const QRect dialog = shown<Callout>(player.window)->geometry();
                QVERIFY(!dialog.intersects(player.board().boxOf(cell)));
                QVERIFY(player.board().rect().contains(dialog));
                player.press(stage == 0 ? Qt::Key_1 : Qt::Key_Escape);
            }
        });
        QCOMPARE(player.state().towers.size(), 20U);
    }

    void statusAndPreviewFollowTheGame() {
        Player player;
        player.open("mill-road");
        const QString first = shown<WavePreview>(player.window)->accessibleName();
        QVERIFY(first.startsWith("Walker ×"));
        player.click("call");
        QCOMPARE(player.text("wave"), "1 / 40");
        VERIFY_CONTAINS(player.text("state"), "Wave in progress");
        QVERIFY(shown<WavePreview>(player.window)->accessibleName() != first);
        player.press(Qt::Key_1);
        VERIFY_CONTAINS(player.text("state"), "Placing");

        const QString offer = shown<QPushButton>(player.window, "call")->text();
        player.press(Qt::Key_S);
        QCOMPARE(offer,
                 QString("Call now · +%1 bonus").arg(player.game().player().money.value - 800));
    }

    void theWaveBarWaitsForTheFrameToBePainted() {
        Player player;
        LevelOptions sturdy;
        sturdy.lives = Lives{1000};
        player.open("mill-road", sturdy);
        player.click("call");
        player.board().grab();
        QSignalSpy painted(&player.board(), &BoardView::painted);
        player.board().viewport()->update();
        GameModel& model = player.screen().model();
        model.run([&] { return model.state().wavesStarted < 8; });
        QCOMPARE(painted.size(), 0);
        QVERIFY(painted.wait());
        const auto* bar = shown<QProgressBar>(player.window);
        QCOMPARE(bar->value(), bar->maximum() * 8 / 40);
    }

    void picturesOfWavesAndDialogsDoNotPileUp() {
        Player player;
        player.open("mill-road");
        // So small that whatever piles up in it pushes the sentinel out.
        const auto limit =
            qScopeGuard([was = QPixmapCache::cacheLimit()] { QPixmapCache::setCacheLimit(was); });
        QPixmapCache::setCacheLimit(64);
        const auto visit = [&] {
            player.click("call");
            player.click(pad);
            player.window.grab();
            player.press(Qt::Key_Escape);
        };
        visit();
        const QPixmapCache::Key sentinel = QPixmapCache::insert(QPixmap(8, 8));
        for (int wave = 0; wave < 5; ++wave) {
            visit();
        }
        QVERIFY(sentinel.isValid());
    }

    void speedStepsAndPause() {
        Player player;
        player.open("mill-road");
        for (const int speed : {2, 3, 4, 5, 8, 16, 32, 32}) {
            player.press(Qt::Key_L);
            QCOMPARE(player.screen().loop().speed(), speed);
        }
        for (const int speed : {16, 8, 5, 4, 3, 2, 1, 1}) {
            player.press(Qt::Key_K);
            QCOMPARE(player.screen().loop().speed(), speed);
        }
        const Ticks paused = player.state().tick;
        player.press(Qt::Key_Space);
        QTRY_VERIFY(player.state().tick > paused);
        player.press(Qt::Key_Space);
        QTRY_VERIFY(player.screen().loop().isIdle());
    }

    void mazeShowsTheRouteAsItWouldBecome() {
        Player player;
        player.open(
            player.profile.write("maze.csv", "6,6,6,6,6,6\n6,6,6,6,6,6\n4,6,6,6,6,5\n6,6,6,6,6,6"));
        RoutesItem* routes = routesOf(player);
        const std::vector<Route> straight = routes->routes();
        player.press(Qt::Key_0);
        player.point(Cell{2, 2});
        const std::vector<Route> promised = routes->routes();
        QVERIFY(promised != straight);
        player.click(Cell{2, 2});
        QCOMPARE(currentRoutes(player.game()), promised);

        player.drag({2, 3}, {2, 0});
        QTRY_COMPARE(shown<Toast>(player.window)->text(), "That would seal the route.");
        QCOMPARE(player.state().towers.size(), 3U);
    }

    void previewOnAHugeMapCatchesUpWithThePointer() {
        Player player;
        openHugeField(player);
        QVERIFY(isOnHugeMap(player.game()));
        player.board().zoom(12);
        player.press(Qt::Key_0);
        for (const int x : {250, 255, 260}) {
            player.point(Cell{x, 256});
            routesOf(player)->routes();
        }
        const std::vector<Route> promised = currentRoutes(player.game(), Cell{260, 256});
        QVERIFY(promised != currentRoutes(player.game()));
        QTRY_COMPARE(routesOf(player)->routes(), promised);
    }

    void aLongWallGoesUpBetweenFramesWhateverIsInHand() {
        Player player;
        openHugeField(player);
        player.click("call");
        player.run(60);
        player.board().zoom(3);
        player.board().centreOn({500, 256});
        player.press(Qt::Key_0);
        player.drag({500, 226}, {500, 285});
        player.press(Qt::Key_Escape);
        QTRY_COMPARE_WITH_TIMEOUT(player.state().towers.size(), 60U, 30'000);
        QCOMPARE(player.game().terrain->field(Side::Rival),
                 FlowField(player.game().terrain->map(), std::array{Cell{511, 256}}));
    }

    void takingBackStopsAWallThatIsGoingUp() {
        Player player;
        openHugeField(player);
        GameModel& model = player.screen().model();
        model.give(order::CallWave{});
        player.run(60);
        Mason mason(model);
        mason.lay(*player.game().rules().findTower(u"barricade"), {500, 10}, {500, 500});
        const std::size_t laid = player.state().towers.size();
        QCOMPARE_LT(laid, 491U);
        model.takeBack();
        QTest::qWait(20);
        QCOMPARE(player.state().towers.size(), laid - 1);
    }

    void escapeStopsAWallThatIsGoingUp() {
        Player player;
        openHugeField(player);
        player.click("call");
        player.run(60);
        player.press(Qt::Key_0);
        player.drag({500, 10}, {500, 500});
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        QCOMPARE(shown<Toast>(player.window)->text(), "The rest of the wall was not built.");
        const std::size_t laid = player.state().towers.size();
        QTest::qWait(20);
        QCOMPARE(player.state().towers.size(), laid);
    }

    void aMapOfTinyCellsFillsTheBoard() {
        Player player;
        openHugeField(player);
        const BoardView& board = player.board();
        QCOMPARE_GT(board.positionOf({0, 512}).y() - board.positionOf({0, 0}).y(),
                    board.height() - 4);
    }

    void abilitiesAreAimedAtACell() {
        Player player;
        player.open("mill-road", withMoney(9000));
        player.click("airstrike");
        player.click(Cell{9, 3});
        player.press(Qt::Key_E);
        player.click(Cell{9, 3});
        QCOMPARE(player.state().planes.size(), 1U);
        QCOMPARE(player.game().terrain->tiles()[(Cell{9, 3})], Tile::Water);
    }

    void siegeHasTroopsARallyAndBothCastles() {
        Player player;
        player.open("cinder-keep");
        QCOMPARE(player.text("rivalLives"), player.text("lives"));
        player.click("rally");
        player.click(Cell{7, 6});
        player.click(shown(*shown(player.window, "troops"), "basic"), Qt::ShiftModifier);
        player.click("call");
        player.run(300);
        QCOMPARE(std::ranges::count_if(player.state().enemies,
                                       [](const Enemy& troop) {
                                           return troop.side == Side::Player &&
                                                  troop.course == Course::Gather;
                                       }),
                 5);
        player.click("charge");
        QVERIFY(!player.game().player().rally);
    }

    void timelineStandsStillUntilTheFirstWave() {
        Player player;
        player.open("mill-road");
        const auto* bar = shown<TimelineBar>(player.window);
        const double left = bar->xOf(Ticks{});
        player.run(900);
        QCOMPARE(player.state().tick, Ticks{900});
        QCOMPARE(bar->xOf(player.state().tick), left);
        player.press(Qt::Key_S);
        player.run(300);
        QCOMPARE(bar->xOf(Ticks{900}), left);
        QCOMPARE_GT(bar->xOf(player.state().tick), left);
    }

    void damageChartCountsSoldTowers() {
        Timeline timeline(shippedMatch("mill-road"));
        QVERIFY(!timeline.give(order::Build{{}, pad}));
        timeline.give(order::CallWave{});
        while (timeline.end() < Ticks{400}) {
            timeline.tick();
        }
        const Health dealt = timeline.state().towers[0].damageDealt;
        for (const Order& order :
             std::vector<Order>{order::Sell{pad}, order::Build{{}, pad}, order::Sell{pad}}) {
            QVERIFY(!timeline.give(order));
        }
        timeline.tick();
        const DamageBars chart(timeline);
        QTRY_COMPARE(chart.bars().size(), 1U);
        QCOMPARE(chart.bars()[0].damage, dealt);
        VERIFY_CONTAINS(chart.bars()[0].name, "(sold)");
    }

    void towerFromAUsersRulesIsOfferedAndDrawn() {
        Player player;
        LevelOptions options;
        options.rules =
            player.profile.write("my.rules.json", R"({"extends": "slicer", "towers": [{"id": "zap",
            "name": "<b>Zap&", "levels": [{"price": 5, "attack": {"range": 2, "reloadMs": 90, "damage": 1}}]}]})");
        player.open(player.profile.write("a.csv", "4,2,2,5\n0,3,0,0"), options);
        const QImage empty = player.board().grab(player.board().boxOf({1, 1})).toImage();
        player.press(Qt::Key_3);
        player.click(Cell{1, 1});
        player.point(Cell{3, 0});
        QVERIFY(player.board().grab(player.board().boxOf({1, 1})).toImage() != empty);
        VERIFY_CONTAINS(shown(player.window, "zap")->toolTip(), "&lt;b&gt;Zap&amp;");
        player.click(Cell{1, 1});
        for (const QLabel* label : player.window.findChildren<QLabel*>()) {
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
        }
    }
};

RAVELIN_SUITE(PlayTest)

} // namespace ravelin

#include "PlayTest.moc"
