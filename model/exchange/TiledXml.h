// Tiled's XML files (maps, tilesets, templates), read into the tree that their JSON twins have, so
// that one reader serves both.
#pragma once

#include "model/base/Node.h"

namespace ravelin {

/// Attributes stay text, as does a layer's data. Throws a FileError.
Node decodeTiledXml(const QString& text);

} // namespace ravelin
