// ravelin-monkey [EVENTS] [SEED]: random input on every screen. It fails on a crash, on a warning
// from Qt, on markup that takes effect, and where the main menu cannot be reached.
#include "tests/monkey/Tour.h"

#include <QApplication>

#include <atomic>
#include <print>

namespace {

std::atomic<int> warnings;

void noteMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // These come of having no display, and of dragging out of the window.
    if (!message.startsWith(u"This plugin does not support") &&
        !message.startsWith(u"Mouse event")) {
        warnings += type == QtDebugMsg || type == QtInfoMsg ? 0 : 1;
        std::println(stderr, "{}", message.toStdString());
    }
}

} // namespace

int main(int argc, char** argv) try {
    using namespace ravelin;
    const int events = argc > 1 ? std::stoi(argv[1]) : 100'000;
    const std::int64_t seed = argc > 2 ? std::stoll(argv[2]) : 1;
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qInstallMessageHandler(noteMessage);
    Playpen playpen;
    const QApplication application(argc, argv);
    Desktop desktop(playpen);
    Tour tour(desktop, seed);
    tour.run(events);
    for (const auto& [screen, count] : tour.counts()) {
        std::println("{:>7}  {}", count, screen.toStdString());
    }
    std::println("{} events from seed {} on {} screens, {} warnings", events, seed,
                 tour.counts().size(), warnings.load());
    return warnings == 0 ? 0 : 1;
} catch (const std::exception& error) {
    qCritical().noquote() << "ravelin-monkey:" << error.what();
    return 1;
}
