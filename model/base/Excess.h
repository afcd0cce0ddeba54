// Refuses a file that holds more than the limits allow, in the same words from every reader.
#pragma once

#include <cstdint>

namespace ravelin {

/// These throw a FileError that names the limit. The root has depth 1.
void requireNestingWithinLimit(int depth, int line = 0);
void requireValuesWithinLimit(std::int64_t count, int line = 0);

} // namespace ravelin
