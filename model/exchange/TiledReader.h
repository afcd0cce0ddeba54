// Reads a Tiled map, with its tilesets and templates. No image is needed.
#pragma once

#include "model/exchange/ForeignMap.h"

#include <QDir>

namespace ravelin {

/// `tree` is the decoded file, and `folder` is where the files that it names are looked for. Throws
/// a FileError.
ForeignMap readTiled(const Node& tree, const QDir& folder);

} // namespace ravelin
