// The campaign as a player meets it: the map, wins and their keeping, hints and the encyclopedia.
#include "model/live/Titles.h"
#include "model/storage/Binary.h"
#include "model/storage/Files.h"
#include "tests/runner/Player.h"
#include "views/menus/CampaignMap.h"
#include "views/menus/Curtain.h"
#include "views/menus/LevelCard.h"
#include "views/play/HintCard.h"
#include "views/play/OfferCard.h"
#include "views/play/ShopDialog.h"
#include "views/theme/StarRow.h"

#include <QListWidget>
#include <QPushButton>
#include <QWindow>

namespace ravelin {

class JourneyTest : public QObject {
    Q_OBJECT

    static ProgressFile progressOf(const Player& player) {
        return Profile(player.profile.path()).progress();
    }

    /// A save or a replay, by its extension, of the last second of a won game.
    static QString nearlyWonFile(const Player& player, const QString& name) {
        saveGame(player.profile.filePath(name), nearlyWon("mill-road"));
        return player.profile.filePath(name);
    }

    static QString hintOf(const Player& player) {
        const HintCard* card = shown<HintCard>(player.window);
        return card != nullptr ? card->accessibleName() : QString();
    }

    static void beginCampaign(Player& player) {
        player.window.settings().change([](Preferences& to) { to.hasHints = true; });
        player.click("campaign");
        player.click("play");
        player.skipOpening();
    }

private slots:
    void aWinIsKeptAndOpensTheNextLevel() {
        Player player;
        const Campaign campaign;
        player.click("campaign");
        player.click(campaign[1].shipped.path());
        VERIFY_CONTAINS(player.text("description"), "Win Mill Road");
        player.press(Qt::Key_Return);
        QVERIFY(player.window.playScreen() == nullptr);

        player.open(nearlyWonFile(player, "end.rvsave"));
        player.run(600);
        const Win win = progressOf(player).read().best("mill-road", Difficulty::Normal).value();
        QCOMPARE(win.lives, player.game().player().lives);
        player.waitForResult();
        QCOMPARE(shown<StarRow>(player.window)->stars(), win.stars);
        player.click("next");
        QVERIFY(player.game().scenario->level() == campaign[1].level);

        player.press(Qt::Key_Escape);
        player.click("campaign");
        QVERIFY(shown<LevelCard>(player.window, campaign[1].shipped.path())->isChecked());
        QVERIFY(shown(player.window, "play")->isEnabled());
        player.press(Qt::Key_Left);
        VERIFY_CONTAINS(player.text("best-normal"), clockText(win.time));
        QCOMPARE(player.text("best-hard"), "");
    }

    void aReplayOrAChangedLevelEarnsNothing() {
        Player player;
        player.open(nearlyWonFile(player, "end.rvreplay"));
        player.run(1'000'000);
        QCOMPARE(player.state().outcome, Outcome::Won);
        QVERIFY(progressOf(player).read().wins.empty());

        const Campaign campaign;
        LevelOptions options;
        options.difficulty = Difficulty::Hard;
        QCOMPARE(campaign.stopOf(*openLevel("mill-road", options).scenario), 0);
        options.money = Money{90'000};
        QVERIFY(!campaign.stopOf(*openLevel("mill-road", options).scenario));
    }

    void progressOfANewerReleaseIsLeftUntouched() {
        Player player;
        Node tree;
        tree.set("format", Node(QStringLiteral("ravelin-progress")));
        tree.set("version", Node(std::int64_t{99}));
        const QString path = player.profile.write("campaign.rvprogress", encodeBinary(tree));
        player.click("campaign");
        VERIFY_CONTAINS(player.text("text"), "newer release");
        VERIFY_CONTAINS(errorOf([&] { progressOf(player).add({"a", {}, 1, {}, {}, false}); }),
                        "newer");
        QCOMPARE(readFile(path), encodeBinary(tree));
    }

    void theMenusPanelsSlideAwayFromTheGame() {
        Player player;
        player.click("campaign");
        QTest::keyClick(player.window.windowHandle(), Qt::Key_Return);
        QVERIFY(player.window.playScreen() != nullptr);
        QVERIFY(shown<Curtain>(player.window) != nullptr);
        QTRY_VERIFY(shown<Curtain>(player.window) == nullptr);
    }

    void theKeyboardStartsOnThePadThatAHintRings() {
        Player player;
        beginCampaign(player);
        Hand& hand = player.screen().hand();
        player.point(shown(player.window, "gotIt"));
        player.press(Qt::Key_Return);
        QVERIFY(hand.hasCursor());
        QCOMPARE(hand.hovered(), hand.suggested());
    }

    void hintsFollowThePlayerAndTowersComeOneAtATime() {
        Player player;
        beginCampaign(player);
        QCOMPARE(hintOf(player), "Build a tower");
        player.press(Qt::Key_2);
        QVERIFY(!player.screen().hand().held());
        player.click(*player.screen().hand().suggested());
        QCOMPARE(shown<ShopDialog>(player.window)->findChildren<OfferCard*>().size(), 1);
        player.press(Qt::Key_1);
        QCOMPARE(hintOf(player), "Build two more");
        player.click("gotIt");
        QCOMPARE(hintOf(player), "Start the first wave");
        player.press(Qt::Key_S);
        QCOMPARE(hintOf(player), "Walker");
        player.click("gotIt");
        QCOMPARE(hintOf(player), "Cannon");
        player.press(Qt::Key_2);
        QVERIFY(player.screen().hand().held());

        player.press(Qt::Key_F5);
        player.press(Qt::Key_F9);
        player.press(Qt::Key_3);
        QVERIFY(!player.screen().hand().held());

        player.click("menu");
        player.click("restart");
        QCOMPARE(hintOf(player), "");
    }

    void skippingTheHintsGivesEveryTower() {
        Player player;
        beginCampaign(player);
        player.click("skipHints");
        QCOMPARE(hintOf(player), "");
        player.press(Qt::Key_4);
        QVERIFY(player.screen().hand().held());
    }

    void encyclopediaIsDrawnFromTheGamesRules() {
        Player player;
        LevelOptions options;
        options.rules = player.profile.write("my.rules.json", R"({"extends": "slicer", "towers": [
            {"id": "zap", "name": "<b>Zap", "levels": [{"price": 4321}]}]})");
        player.open(player.profile.write("a.csv", "4,2,2,5\n0,3,0,0"), options);
        player.press(Qt::Key_Escape);
        player.click("encyclopedia");
        const auto* index = shown<QListWidget>(player.window, "index");
        const RuleSet& rules = player.game().rules();
        QCOMPARE(index->count(),
                 3 + rules.towers.size() + rules.enemies.size() + rules.abilities.size());
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Down);
        QStringList page;
        for (const QLabel* label : shown(player.window, "page")->findChildren<QLabel*>()) {
            page << label->text();
        }
        QVERIFY(page.contains("<b>Zap") && page.contains("4,321"));
    }
};

RAVELIN_SUITE(JourneyTest)

} // namespace ravelin

#include "JourneyTest.moc"
