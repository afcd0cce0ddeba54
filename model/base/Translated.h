// The names and descriptions of the shipped rule sets and levels, in the user's language.
#pragma once

#include <QCoreApplication>

namespace ravelin {

/// Text that we ship no translation of stays as it is.
inline QString translated(const QString& text) {
    return QCoreApplication::translate("data", text.toUtf8().constData());
}

} // namespace ravelin
