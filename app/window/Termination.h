// Hears the system ask the program to end, as at a shutdown or on Ctrl+C in its terminal.
#pragma once

#include <QObject>

#include <functional>

namespace ravelin {

/// `then` runs among `context`'s events, in place of the program's end. A second request ends it
/// at once. Windows asks by QGuiApplication::commitDataRequest instead.
void onTermination(QObject* context, const std::function<void()>& then);

} // namespace ravelin
