// Starts, each with a new profile on an X server of the benchmark's own. The rows are 0 without
// Xvfb and xev.
#include "tests/bench/Comparison.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

namespace ravelin::bench {
namespace {

constexpr int patienceMillis = 5000;
constexpr int launches = 5;

/// It is asked to end, so that it can tidy up.
class Child : public QProcess {
public:
    ~Child() override {
        terminate();
        waitForFinished(patienceMillis);
    }
};

struct Launch {
    double milliseconds = 0;
    double mebibytes = 0;
};

double peakMebibytesOf(const QProcess& process) {
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

Launch launch(const QString& program, const QStringList& arguments,
              const QProcessEnvironment& environment) {
    Child watcher;
    watcher.setProcessEnvironment(environment);
    watcher.start("xev", {"-root", "-event", "substructure"});
    QThread::msleep(200);
    Child child;
    child.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    child.start(program, arguments);
    for (QByteArray seen; !seen.contains("MapNotify"); seen += watcher.readAll()) {
        if (!watcher.waitForReadyRead(patienceMillis)) {
            return {};
        }
    }
    const double milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    QThread::msleep(700);
    return {milliseconds, peakMebibytesOf(child)};
}

class Desktop {
public:
    Desktop() {
        m_server.start("Xvfb", {"-displayfd", "1", "-noreset", "-br", "-nocursor", "-fbdir",
                                m_folder.path(), "-screen", "0", "1920x1080x24"});
        m_isUp = m_server.waitForReadyRead(patienceMillis);
        environment.insert("DISPLAY", ':' + m_server.readAll().trimmed());
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("XDG_DATA_HOME", m_folder.path());
        environment.insert("XDG_CONFIG_HOME", m_folder.path());
    }

    bool isUp() const { return m_isUp; }

    /// Whether anything is on a row of pixels near the middle of the screen.
    bool showsAnything() const {
        constexpr qint64 rowBytes = qint64{1920} * 4;
        QFile screen(m_folder.filePath("Xvfb_screen0"));
        return screen.open(QIODevice::ReadOnly) && screen.seek(screen.size() - 600 * rowBytes) &&
               screen.read(rowBytes).count('\0') < rowBytes * 3 / 4;
    }

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    QTemporaryDir m_folder;
    Child m_server;
    bool m_isUp = false;
};

QString ourProgram() {
    return QCoreApplication::applicationDirPath() + "/ravelin";
}

/// The designer beside Tiled, by turns: the wall time until the window is mapped, or the peak
/// memory a moment later.
Comparison compareLaunches(double Launch::* figure, const char* unit) {
    const Desktop desktop;
    if (!desktop.isUp()) {
        return {0, 0, unit};
    }
    std::vector<double> theirs;
    const double ours = medianOf(launches, [&] {
        theirs.push_back(launch("tiled", {"--new-instance"}, desktop.environment).*figure);
        return launch(ourProgram(), {"--edit"}, desktop.environment).*figure;
    });
    return {ours, medianOf(theirs), unit};
}

/// The wall time from launch until the main menu is on the screen.
Comparison compareFirstPaint() {
    constexpr double promptStart = 250;
    const Desktop desktop;
    const auto waitUntilShown = [&](bool isShown) {
        for (const QDeadlineTimer end(patienceMillis); desktop.showsAnything() != isShown;
             QThread::msleep(1)) {
            if (end.hasExpired()) {
                qFatal("the screen did not change");
            }
        }
    };
    const auto time = [&] {
        waitUntilShown(false);
        Child child;
        child.setProcessEnvironment(desktop.environment);
        return wallMillisecondsOf([&] {
            child.start(ourProgram(), QStringList());
            waitUntilShown(true);
        });
    };
    return {desktop.isUp() ? medianOf(launches, time) : 0, promptStart};
}

} // namespace

std::vector<Row> startRows() {
    return {{"start", [] { return compareLaunches(&Launch::milliseconds, "ms"); }},
            {"start-memory", [] { return compareLaunches(&Launch::mebibytes, "MiB"); }},
            {"start-menu", compareFirstPaint}};
}

} // namespace ravelin::bench
