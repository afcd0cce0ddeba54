// What the command line of `ravelin` asks the window to open.
#pragma once

#include "model/exchange/Opening.h"

namespace ravelin {

class MainWindow;

class Launch {
public:
    /// The first argument is the program. Ends the process after --help, --version or an unknown
    /// option, and throws a FileError for a bad value.
    explicit Launch(const QStringList& arguments);

    /// Returns why that could not be opened, or nothing.
    QString openIn(MainWindow& window) const;

private:
    QString m_source;
    bool m_isToEdit = false;
    LevelOptions m_options;
};

} // namespace ravelin
