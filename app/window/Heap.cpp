#include "app/window/Heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ravelin {

void keepHeapSmall() {
#ifdef __GLIBC__
    // Left to itself, glibc learns to keep blocks as large as a frame, and holds some 25 MiB of
    // pictures that have been freed.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
    mallopt(M_TRIM_THRESHOLD, 2 * 1024 * 1024);
    // With a heap for each thread, what saving or painting has freed is of no use to the others.
    mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace ravelin
