/* What long work in the core needs from the program around it.
 *
 * Any member may be NULL, and so may the Host: then nothing stops, no progress is shown,
 * tasks run one after another and large blocks come from the C library. */
#pragma once

#include "core/base/error.h"

typedef void HostTask(void *data, size_t index);

typedef struct Host {
    void *context;
    /* Tasks may call these two from any thread. */
    bool (*should_stop)(void *context);
    void (*progress)(void *context, double fraction);

    int32_t threads;
    int32_t grain; /* the least work, in nanoseconds, that is worth a thread of its own */
    void (*parallel_for)(int32_t threads, size_t count, HostTask *task, void *data);
    void *(*resize_block)(void *block, size_t old_size, size_t new_size);
} Host;

bool host_should_stop(const Host *host);
/* `fraction` runs from 0 to 1. */
void host_progress(const Host *host, double fraction);
/* Both in one: reports progress, then fails with ERROR_CANCELLED if asked to stop. */
bool host_continue(const Host *host, double fraction, Error *error);

/* Runs `task` for every index below `count`, in any order, and returns when all have ended. */
void host_parallel_for(const Host *host, size_t count, HostTask *task, void *data);

/* How many tasks to make of about `work` nanoseconds: from 1 to the number of threads, and at most
 * HOST_MOST_SHARES. */
enum { HOST_MOST_SHARES = 64 };
size_t host_shares(const Host *host, double work);

/* Where share `index` starts, when `count` things are shared evenly. */
static inline size_t share_start(size_t count, size_t index, size_t shares) {
    return count * index / shares;
}

/* Large blocks, zeroed and aligned to HOST_BLOCK_ALIGNMENT. NULL means no memory, and leaves a block that
 * was to grow as it was. A block goes back to a host with the same `resize_block`. */
enum { HOST_BLOCK_ALIGNMENT = 64 };
void *host_allocate(const Host *host, size_t size);
void *host_grow(const Host *host, void *block, size_t old_size, size_t new_size);
void host_release(const Host *host, void *block, size_t size);
