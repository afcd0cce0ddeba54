// Writes a level as one Tiled file that shows our tiles, and that comes back from Tiled whole.
#pragma once

#include "model/level/Level.h"

namespace ravelin {

QByteArray encodeTmx(const Level& level);
QByteArray encodeTmj(const Level& level);

} // namespace ravelin
