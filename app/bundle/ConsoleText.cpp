// Has Windows convert ravelin-cli's output for the console, whose code page is not the program's.
#include <QCoreApplication>

#include <clocale>

namespace {

void takeUsersCodePage() {
    std::setlocale(LC_CTYPE, "");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(takeUsersCodePage)
