#include "platform/system.h"

#include "platform/parallel.h"

#include <sched.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int64_t system_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

LocalTime system_local_time(int64_t microseconds) {
    struct tm parts = {0};
    localtime_r(&(time_t){microseconds / 1000000}, &parts);
    return (LocalTime){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min};
}

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)(system_seconds() * 1e9);
}

static void *mapped_or_null(void *pages) {
    return pages == MAP_FAILED ? NULL : pages; /* NOLINT(performance-no-int-to-ptr): the system's constant */
}

static void *map_pages(size_t size) {
    return mapped_or_null(mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

/* Returns `grown`, which takes the place of `pages` unless either is NULL. */
static void *copy_pages(void *grown, void *pages, size_t size) {
    if (pages && grown) {
        memcpy(grown, pages, size);
        munmap(pages, size);
    }
    return grown;
}

#ifdef __linux__

static int32_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

enum { HUGE_PAGE = 2 << 20 };

/* Addresses with no memory behind them. Linux puts a huge page only at a multiple of its size. */
static void *reserve_aligned(size_t size) {
    char *room = mapped_or_null(mmap(NULL, size + HUGE_PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (!room) {
        return NULL;
    }
    const size_t before = -(uintptr_t)room % HUGE_PAGE;
    munmap(room, before);
    munmap(room + before + round_up((int64_t)size, getpagesize()), HUGE_PAGE - before);
    return room + before;
}

static void *map_huge_pages(size_t size) {
    void *pages = reserve_aligned(size);
    if (!pages) {
        return NULL;
    }
    if (mprotect(pages, size, PROT_READ | PROT_WRITE) != 0) {
        munmap(pages, size);
        return NULL;
    }
    madvise(pages, size, MADV_HUGEPAGE);
    return pages;
}

/* Most of a small block that grows is soon used, and a fault for each page would cost more than the spare
 * ones. */
static void *populate(void *pages, size_t size) {
#ifdef MADV_POPULATE_WRITE
    if (pages) {
        madvise(pages, size, MADV_POPULATE_WRITE);
    }
#else
    (void)size;
#endif
    return pages;
}

/* They go to a `room` that was mapped for them, because ThreadSanitizer does not see mremap, and would take
 * the addresses for their last owner's. A move that fails may have released it, for another thread to map.
 * So it is not released here. */
static void *move_pages(void *room, void *pages, size_t old_size, size_t new_size) {
    return room ? mapped_or_null(mremap(pages, old_size, new_size, MREMAP_MAYMOVE | MREMAP_FIXED, room))
                : NULL;
}

/* Pages move without a copy, except small ones into a block that can have huge ones. */
static void *grow_pages(void *pages, size_t old_size, size_t new_size) {
    if (new_size < HUGE_PAGE) {
        void *room = map_pages(new_size);
        return pages ? populate(move_pages(room, pages, old_size, new_size), new_size) : room;
    }
    return old_size < HUGE_PAGE ? copy_pages(map_huge_pages(new_size), pages, old_size)
                                : move_pages(reserve_aligned(new_size), pages, old_size, new_size);
}

#else

static int32_t processor_count(void) {
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}

static void *grow_pages(void *pages, size_t old_size, size_t new_size) {
    return copy_pages(map_pages(new_size), pages, old_size);
}

#endif

/* Mapped pages come zeroed, and a new block costs nothing until it is touched. */
static void *resize_block(void *block, size_t old_size, size_t new_size) {
    old_size = MAX(old_size, 1);
    if (new_size == 0) {
        munmap(block, old_size);
        return NULL;
    }
    return grow_pages(block, old_size, new_size);
}

void system_recycle_memory(void) {
#ifdef __GLIBC__
    enum { HEAP_SIZE = 128 << 20 };
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_SIZE);
    /* Freed at once, it stays behind as the heap's next part, to be filled with huge pages. */
    void *heap = memalign((size_t)getpagesize(), HEAP_SIZE);
    if (heap) {
        madvise(heap, HEAP_SIZE, MADV_HUGEPAGE);
    }
    free(heap);
#endif
}

Host system_host(void) {
    return (Host){.threads = processor_count(),
                  .grain = PARALLEL_GRAIN,
                  .parallel_for = parallel_for,
                  .resize_block = resize_block};
}
