#include "platform/system.h"

#include "platform/thread.h"

#include <errno.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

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

static void raise_terminate(int number) {
    (void)number;
    raise(SIGTERM);
}

/* Under nohup the signal stays ignored. */
void system_quit_on_hangup(void) {
    struct sigaction old;
    if (sigaction(SIGHUP, NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = raise_terminate}, NULL);
    }
}

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)(system_seconds() * 1e9);
}

bool system_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

static int32_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

/* Mapped pages come zeroed, cost nothing until touched, and grow without a copy. */
static void *resize_block(void *block, size_t old_size, size_t new_size) {
    old_size = MAX(old_size, 1);
    if (new_size == 0) {
        munmap(block, old_size);
        return NULL;
    }
    void *resized = block ? mremap(block, old_size, new_size, MREMAP_MAYMOVE)
                          : mmap(NULL, new_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (resized == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr): the system's own constant */
        return NULL;
    }
    if (new_size >= 4 * MEBIBYTE) {
        madvise(resized, new_size, MADV_HUGEPAGE);
    }
    return resized;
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

Argument system_reason(int number) {
    switch (number) {
    case ENOENT: return argument_phrase(PHRASE("No such file or directory"));
    case EACCES: return argument_phrase(PHRASE("Permission denied"));
    case EISDIR: return argument_phrase(PHRASE("Is a directory"));
    case ENOTDIR: return argument_phrase(PHRASE("Not a directory"));
    case ENOSPC: return argument_phrase(PHRASE("No space left on device"));
    case EROFS: return argument_phrase(PHRASE("Read-only file system"));
    case ENAMETOOLONG: return argument_phrase(PHRASE("File name too long"));
    default: return argument_string(strerror(number));
    }
}

Host system_host(void) {
    return (Host){
        .threads = processor_count(), .parallel_for = thread_parallel_for, .resize_block = resize_block};
}
