// Finds the files that another file names: its tilesets, templates or the rule set it extends.
#pragma once

#include <QDir>

namespace ravelin {

/// Where `name` leads from `folder`. Throws a FileError for a name on another machine, since a
/// stranger's file must not make the game connect to one.
QString referencedPath(const QDir& folder, const QString& name);

} // namespace ravelin
