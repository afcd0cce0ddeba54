// Finds an array in source code: C#, C++, Java, Python or JSON, with its comments.
#pragma once

#include "model/exchange/ForeignMap.h"

namespace ravelin {

/// Nothing if the text holds no such array. Throws a FileError if it holds a faulty one, or two.
std::optional<ForeignMap> readLiteral(QStringView text);

} // namespace ravelin
