// Tells the C library's allocator how the window uses memory.
#pragma once

namespace ravelin {

/// Call it before any thread starts.
void keepHeapSmall();

/// Hands what has been freed back to the system. It takes a few milliseconds.
void trimHeap();

} // namespace ravelin
