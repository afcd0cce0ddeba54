// Says that the window is at work, for the moment that a large file holds it up.
#pragma once

#include "views/theme/Toast.h"

#include <QCoreApplication>

namespace ravelin {

/// The note is on screen from its making to the end of its scope.
class Busy {
    Q_DECLARE_TR_FUNCTIONS(ravelin::Busy)
public:
    /// Small work shows nothing, since the note would only flicker.
    Busy(QWidget* window, bool isLarge);

    /// Whether reading it may take more than a few frames.
    static bool isLarge(const QString& path);

private:
    std::unique_ptr<Toast> m_note;
};

} // namespace ravelin
