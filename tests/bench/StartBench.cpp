// The designer's start beside Tiled's, each with a new profile on an X server of the benchmark's
// own.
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

/// The median of five launches of each, by turns.
Comparison compareLaunches(double Launch::* figure, const char* unit) {
    Child server;
    server.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"});
    if (!server.waitForReadyRead(patienceMillis)) {
        return {0, 0, unit};
    }
    const QTemporaryDir profile;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", ':' + server.readAll().trimmed());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("XDG_DATA_HOME", profile.path());
    environment.insert("XDG_CONFIG_HOME", profile.path());
    std::array<double, 5> ours{};
    std::array<double, 5> theirs{};
    for (std::size_t run = 0; run < ours.size(); ++run) {
        ours[run] =
            launch(QCoreApplication::applicationDirPath() + "/ravelin", {"--edit"}, environment).*
            figure;
        theirs[run] = launch("tiled", {"--new-instance"}, environment).*figure;
    }
    std::ranges::sort(ours);
    std::ranges::sort(theirs);
    return {ours[ours.size() / 2], theirs[theirs.size() / 2], unit};
}

} // namespace

Comparison compareStart() {
    return compareLaunches(&Launch::milliseconds, "ms");
}

Comparison compareStartMemory() {
    return compareLaunches(&Launch::mebibytes, "MiB");
}

} // namespace ravelin::bench
