// Reads a tile array as people type or save it.
#pragma once

#include "model/exchange/ForeignMap.h"

namespace ravelin {

/// Cells are parted by commas, semicolons, tabs or spaces, or are one character each; or the text
/// is a literal from source code. A title above becomes the level's name. Throws a FileError.
ForeignMap readArray(QStringView text);

} // namespace ravelin
