#include "app/window/Termination.h"

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace ravelin {

void onTermination([[maybe_unused]] QObject* context,
                   [[maybe_unused]] const std::function<void()>& then) {
#ifdef Q_OS_UNIX
    // A signal's handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, then] {
        notifier->setEnabled(false);
        then();
    });
    for (const int request : {SIGTERM, SIGINT, SIGHUP}) {
        const auto before = std::signal(request, [](int heard) {
            std::signal(heard, SIG_DFL);
            [[maybe_unused]] const ssize_t written = write(ends[1], "!", 1);
        });
        // As under nohup.
        if (before == SIG_IGN) {
            std::signal(request, SIG_IGN);
        }
    }
#endif
}

} // namespace ravelin
