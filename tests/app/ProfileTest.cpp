// The window starts whatever is in its profile, and loses none of it.
#include "model/storage/Files.h"
#include "tests/app/FileSizeLimit.h"
#include "tests/runner/Player.h"
#include "views/menus/MainMenu.h"
#include "views/menus/Notice.h"

#include <QLabel>

namespace ravelin {

class ProfileTest : public QObject {
    Q_OBJECT

    /// What the window says, once it has started on the profile and shows its menu.
    static QString toldAtStart(MainWindow& window) {
        window.showMenu();
        window.show();
        QTest::qWait(1);
        const auto* text = shown<QLabel>(window, "text");
        return shown<MainMenu>(window) != nullptr && text != nullptr ? text->text() : QString();
    }

    static QByteArray setAsideFrom(const Scratch& folder, const QString& name) {
        const QDir dir(folder.path());
        return readFile(dir.filePath(dir.entryList({name + ".damaged-*"}).value(0)));
    }

    static void setMusic(Settings& settings, int percent) {
        settings.change([=](Preferences& to) { to.musicPercent = percent; });
        settings.store();
    }

private slots:
    void damagedSettingsAreSetAside_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("effects");
        QTest::newRow("zeros") << QByteArray(4096, '\0') << 80;
        QTest::newRow("cut") << QByteArray("[sound]\neffects=15\n[pict") << 15;
        QTest::newRow("mistyped") << QByteArray("[sound]\nmusic 10\neffects=15\n") << 15;
    }

    void damagedSettingsAreSetAside() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, effects);
        const Scratch folder;
        folder.write("settings.ini", bytes);
        MainWindow window(folder.path());
        VERIFY_CONTAINS(toldAtStart(window), "settings.ini.damaged-");
        setMusic(window.settings(), 30);
        QCOMPARE(setAsideFrom(folder, "settings.ini"), bytes);
        const Preferences stored =
            Preferences::from(Profile(folder.path()).settings().read().values);
        QCOMPARE(stored.musicPercent, 30);
        QCOMPARE(stored.effectsPercent, effects);
    }

    void newerSettingsAreLeftUntouched() {
        const Scratch folder;
        const QByteArray bytes = "[sound]\nmusic=15\n[file]\nversion=2\n";
        const QString path = folder.write("settings.ini", bytes);
        MainWindow window(folder.path());
        VERIFY_CONTAINS(toldAtStart(window), "newer release");
        setMusic(window.settings(), 30);
        QCOMPARE(readFile(path), bytes);
    }

    void progressWithNoWholeCopyIsSetAsideAndTold() {
        const Scratch folder;
        folder.write("campaign.rvprogress", "cut");
        folder.write("campaign.rvprogress.backup", "cut too");
        MainWindow window(folder.path());
        VERIFY_CONTAINS(toldAtStart(window), "campaign.rvprogress.damaged-");
        Profile(folder.path()).progress().add({"mill-road", {}, 1, {}, {}, false});
        QCOMPARE(setAsideFrom(folder, "campaign.rvprogress"), "cut");
        QCOMPARE(setAsideFrom(folder, "campaign.rvprogress.backup"), "cut too");
    }

    void twoCopiesKeepEachOthersSettings() {
        const Scratch folder;
        const Profile profile(folder.path());
        Settings first(profile.settings());
        Settings second(profile.settings());
        first.change([](Preferences& to) { to.keys.bind(Command::Sell, Qt::Key_X); });
        first.store();
        profile.noteRecent(folder.write("level.ravelin", "{}"));
        setMusic(second, 30);
        const Preferences stored = Preferences::from(profile.settings().read().values);
        QCOMPARE(stored.keys.text(Command::Sell), "X");
        QCOMPARE(stored.musicPercent, 30);
        QCOMPARE(profile.recentFiles().size(), 1);

        first.change([](Preferences& to) { to.keys = {}; });
        first.store();
        QVERIFY(!profile.settings().read().values.contains("keys/sell"));
    }

    void unsavedSettingsAreToldOnceAndSavedLater() {
        Player player;
        Settings& settings = player.window.settings();
        {
            const FileSizeLimit limit(0);
            setMusic(settings, 30);
            setMusic(settings, 35);
        }
        player.settle();
        VERIFY_CONTAINS(player.text("text"), "settings.ini: cannot be written");
        QCOMPARE(player.window.findChildren<Notice*>().size(), 1);
        settings.store();
        QCOMPARE(Profile(player.profile.path()).settings().read().values["sound/music"].toInt(),
                 35);
    }
};

RAVELIN_SUITE(ProfileTest)

} // namespace ravelin

#include "ProfileTest.moc"
