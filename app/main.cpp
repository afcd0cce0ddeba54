// ravelin: the game's window.
#include "app/window/Heap.h"
#include "app/window/Launch.h"
#include "app/window/MainWindow.h"
#include "app/window/Termination.h"
#include "model/storage/Safekeeping.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTextStream>

namespace {

/// Asking for help or the version needs no display.
std::unique_ptr<QCoreApplication> newApplication(int& argc, char** argv) {
    const QStringList questions{"-h", "--help", "-v", "--version"};
    if (std::any_of(argv + 1, argv + argc,
                    [&](const char* word) { return questions.contains(word); })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    using namespace ravelin;
    surviveFileSizeLimit();
    keepHeapSmall();
    const std::unique_ptr<QCoreApplication> application = newApplication(argc, argv);
    QApplication::setApplicationName(QStringLiteral("ravelin"));
    QApplication::setApplicationVersion(QStringLiteral(RAVELIN_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("ravelin"));

    QTextStream errors(stderr);
    std::optional<Launch> launch;
    try {
        launch.emplace(QCoreApplication::arguments());
    } catch (const FileError& error) {
        errors << error.text() << Qt::endl;
        return 2;
    }

    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (const QString failure = launch->openIn(window); !failure.isEmpty()) {
        errors << failure << Qt::endl;
    }
    const auto finishStarting = [&window] {
        QApplication::setWindowIcon(icon(QStringLiteral("ravelin")));
        window.sound().open();
    };
    QObject::connect(&window, &MainWindow::firstPainted, &window, finishStarting,
                     Qt::QueuedConnection);
    onTermination(&window, [&window] {
        window.keepUnsaved();
        QCoreApplication::exit();
    });
    window.offerRecovery();
    window.show();
    window.activateWindow();
    return QApplication::exec();
}
