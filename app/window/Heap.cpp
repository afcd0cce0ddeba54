#include "app/window/Heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ravelin {

void keepHeapSmall() {
#ifdef __GLIBC__
    // With a heap for each thread, what saving or painting has freed is of no use to the others.
    mallopt(M_ARENA_MAX, 1);
#endif
}

void trimHeap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace ravelin
