// Tells the comments in a typed array from its rows, where `#` may be a tile.
#pragma once

#include "model/base/FileError.h"
#include "model/base/TextLines.h"

namespace ravelin {

/// Whether the text is more likely words than symbols.
bool hasWord(QStringView text);

/// Drops the comments, on lines of their own and after rows. One between rows may part two maps, so
/// it returns a warning for that.
std::vector<Fault> takeComments(std::vector<TextLine>& lines);

} // namespace ravelin
