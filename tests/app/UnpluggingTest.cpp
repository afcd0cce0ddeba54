// A sound device goes and comes back in mid-wave. Qt joins one sound server for the life of a
// process, so this is a suite of its own.
#include "tests/runner/Player.h"

#include <QProcess>
#include <QStandardPaths>

namespace ravelin {

class UnpluggingTest : public QObject {
    Q_OBJECT

    static QByteArray askServer(const QString& command) {
        QProcess process;
        process.start("pactl", command.split(u' '));
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    static bool isHeard() { return !askServer("list short sink-inputs").isEmpty(); }

    static void verifyGameRunsOn(const Player& player) {
        const Ticks before = player.state().tick;
        QTRY_VERIFY(player.state().tick > before + Ticks{20});
    }

private slots:
    void theGameRunsOnAndIsHeardAgain() {
        constexpr int patienceMillis = 60'000;
        if (QStandardPaths::findExecutable("pactl").isEmpty() ||
            QStandardPaths::findExecutable("pulseaudio").isEmpty()) {
            QSKIP("This needs pulseaudio and pactl.");
        }
        const Scratch home;
        const QString socket = home.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        QProcess server;
        server.setEnvironment({"HOME=" + home.path(), "XDG_RUNTIME_DIR=" + home.path()});
        server.start("pulseaudio",
                     {"-n", "--daemonize=no", "--exit-idle-time=-1", "-L", "module-null-sink", "-L",
                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(!askServer("list short sinks").isEmpty(), patienceMillis);

        Player player;
        player.window.sound().open();
        player.open("mill-road");
        player.press(Qt::Key_S);
        player.screen().loop().setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), patienceMillis);

        askServer("unload-module module-null-sink");
        QVERIFY(!isHeard());
        verifyGameRunsOn(player);

        askServer("load-module module-null-sink");
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), patienceMillis);

        server.kill();
        server.waitForFinished();
        verifyGameRunsOn(player);
    }
};
RAVELIN_SUITE(UnpluggingTest)

} // namespace ravelin

#include "UnpluggingTest.moc"
