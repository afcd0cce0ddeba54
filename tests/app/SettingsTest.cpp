// Each setting takes effect at once and is kept, and the music follows the screen.
#include "tests/runner/Player.h"
#include "views/menus/PauseMenu.h"
#include "views/play/BuyPanel.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTabBar>
#include <QWindow>

namespace ravelin {

class SettingsTest : public QObject {
    Q_OBJECT

    static void openPage(Player& player, int page) {
        player.click("settings");
        for (int turn = 0; turn < page; ++turn) {
            player.press(Qt::Key_Right);
        }
    }

    static void openPageInGame(Player& player, int page) {
        player.open("mill-road");
        player.press(Qt::Key_Escape);
        openPage(player, page);
    }

    static void backToTheGame(Player& player) {
        player.click("close");
        player.click("resume");
    }

    static const Preferences& preferencesOf(Player& player) {
        return player.window.settings().current();
    }

private slots:
    void volumesAreIndependentAndKept() {
        Player player;
        openPage(player, 0);
        shown(player.window, "music")->setFocus();
        player.press(Qt::Key_Home);
        player.press(Qt::Key_Right);
        QCOMPARE(player.text("musicPercent"), "5%");
        QCOMPARE(player.text("effectsPercent"), "80%");
        const SettingsFile file(player.profile.filePath("settings.ini"));
        QTRY_VERIFY(Preferences::from(file.read().values) == preferencesOf(player));
        QCOMPARE(Preferences::from(file.read().values).musicPercent, 5);
    }

    void nonsenseInTheFileKeepsTheDefaults() {
        const Scratch folder;
        const SettingsFile file(folder.write(
            "s.ini",
            "[sound]\nmusic=loud\neffects=900\n[picture]\nquality=ultra\n[keys]\nsell=Wat\n"));
        Preferences expected;
        expected.effectsPercent = 100;
        QVERIFY(Preferences::from(file.read().values) == expected);
    }

    void effectsSwitchSinglyAndTogetherAtOnce() {
        Player player;
        openPageInGame(player, 1);
        const PictureOptions& picture = preferencesOf(player).picture;
        const QImage withEffects = player.board().grab().toImage();
        player.click("bloom");
        QVERIFY(!picture.hasBloom && picture.hasToneMapping && picture.hasAberration);
        QCOMPARE(shown<QCheckBox>(player.window, "allEffects")->checkState(), Qt::PartiallyChecked);
        player.click("allEffects");
        QVERIFY(picture.hasBloom && shown<QCheckBox>(player.window, "bloom")->isChecked());
        player.click("allEffects");
        QVERIFY(!picture.hasBloom && !picture.hasToneMapping && !picture.hasAberration);
        QVERIFY(player.board().grab().toImage() != withEffects);
    }

    void scaleAndFullScreenApplyAtOnce() {
        Player player;
        openPageInGame(player, 0);
        const int usual = shown<BuyPanel>(player.window)->width();
        shown(player.window, "scale")->setFocus();
        player.press(Qt::Key_Home);
        QTRY_COMPARE(shown<BuyPanel>(player.window)->width(), qRound(usual * 0.8));
        player.click("fullScreen");
        QVERIFY(player.window.isFullScreen());
    }

    void aReboundKeyWorksAndAConflictIsShown() {
        Player player;
        openPageInGame(player, 2);
        player.click("key-callWave");
        player.press(Qt::Key_U);
        VERIFY_CONTAINS(player.text("keyNote"), "“Start or call a wave” and “Upgrade”");
        QVERIFY(!shown<QPushButton>(player.window, "key-upgrade")->icon().isNull());
        player.click("key-callWave");
        player.press(Qt::Key_Escape);
        player.click("key-callWave");
        player.press(Qt::Key_X);
        QVERIFY(shown<QPushButton>(player.window, "key-upgrade")->icon().isNull());
        backToTheGame(player);
        VERIFY_CONTAINS(shown(player.window, "call")->toolTip(), "Key: X");
        player.press(Qt::Key_S);
        QCOMPARE(player.state().wavesStarted, 0);
        player.press(Qt::Key_X);
        QCOMPARE(player.state().wavesStarted, 1);
    }

    void reducedMotionStopsMenusSliding() {
        Player player;
        openPageInGame(player, 1);
        player.click("reducedMotion");
        backToTheGame(player);
        QTest::keyClick(player.window.windowHandle(), Qt::Key_Escape);
        QVERIFY(!shown<PauseMenu>(player.window)->isSliding());
    }

    void theSecretButtonUnlocksTheParty() {
        Player player;
        openPage(player, 1);
        QVERIFY(shown(player.window, "party") == nullptr);
        player.click("secret");
        QVERIFY(preferencesOf(player).picture.isParty);
        QTRY_VERIFY(shown(player.window, "party") != nullptr);
        player.click("party");
        QVERIFY(!preferencesOf(player).picture.isParty && preferencesOf(player).hasFoundSecret);
    }

    void musicFollowsWhatIsShowing() {
        Player player;
        QCOMPARE(player.window.sound().mood(), Mood::Menu);
        player.open("mill-road");
        QCOMPARE(player.window.sound().mood(), Mood::Building);
        player.press(Qt::Key_Space);
        player.press(Qt::Key_S);
        QCOMPARE(player.window.sound().mood(), Mood::Battle);
        player.press(Qt::Key_Escape);
        player.click("home");
        QCOMPARE(player.window.sound().mood(), Mood::Menu);
    }

    void withNoSoundDeviceTheGameRunsOn() {
        Player player;
        qputenv("PULSE_SERVER", "unix:" + player.profile.filePath("none").toLocal8Bit());
        player.window.sound().open();
        player.open("mill-road");
        player.press(Qt::Key_S);
        player.screen().loop().setPaused(false);
        QTRY_COMPARE_GE(player.state().tick.value, 30);
        QCOMPARE(player.window.sound().mood(), Mood::Battle);
        player.run(99'000);
        player.waitForResult();
    }
};

RAVELIN_SUITE(SettingsTest)

} // namespace ravelin

#include "SettingsTest.moc"
