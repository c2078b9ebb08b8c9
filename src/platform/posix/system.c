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

static void *map_pages(size_t size) {
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages; /* NOLINT(performance-no-int-to-ptr): the system's constant */
}

#ifdef __linux__

static int32_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

/* It needs no copy. */
static void *grow_pages(void *pages, size_t old_size, size_t new_size) {
    void *grown = pages ? mremap(pages, old_size, new_size, MREMAP_MAYMOVE) : map_pages(new_size);
    if (grown == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        return NULL;
    }
    if (grown && new_size >= 4 * MEBIBYTE) {
        madvise(grown, new_size, MADV_HUGEPAGE);
    }
    return grown;
}

#else

static int32_t processor_count(void) {
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}

static void *grow_pages(void *pages, size_t old_size, size_t new_size) {
    void *grown = map_pages(new_size);
    if (pages && grown) {
        memcpy(grown, pages, MIN(old_size, new_size));
        munmap(pages, old_size);
    }
    return grown;
}

#endif

/* Mapped pages come zeroed, and cost nothing until touched. */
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
