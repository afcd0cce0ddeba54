// Tells the C library's allocator how the window uses memory.
#pragma once

namespace ravelin {

/// Call it before any thread starts.
void keepHeapSmall();

} // namespace ravelin
