#include "core/base/host.h"

#include <stdlib.h>
#include <string.h>

bool host_should_stop(const Host *host) {
    return host && host->should_stop && host->should_stop(host->context);
}

void host_progress(const Host *host, double fraction) {
    if (host && host->progress) {
        host->progress(host->context, fraction);
    }
}

bool host_continue(const Host *host, double fraction, Error *error) {
    host_progress(host, fraction);
    return !host_should_stop(host) || error_cancelled(error);
}

void host_parallel_for(const Host *host, size_t count, HostTask *task, void *data) {
    if (host && host->parallel_for && host->threads > 1 && count > 1) {
        host->parallel_for(host->threads, count, task, data);
        return;
    }
    for (size_t index = 0; index < count; index++) {
        task(data, index);
    }
}

size_t host_shares(const Host *host, double work) {
    if (!host || host->threads <= 1 || work < 2.0 * host->grain) {
        return 1;
    }
    const int32_t most = MIN(host->threads, HOST_MOST_SHARES);
    return (size_t)CLAMP(work / MAX(host->grain, 1), 1, most);
}

/* Not every C library has aligned_alloc. The byte before the block says how far its allocation lies before
 * it. */
static uint8_t *allocate_aligned(size_t size) {
    uint8_t *start = size > SIZE_MAX - HOST_BLOCK_ALIGNMENT ? NULL : calloc(1, size + HOST_BLOCK_ALIGNMENT);
    if (!start) {
        return NULL;
    }
    uint8_t *block = start + (HOST_BLOCK_ALIGNMENT - (uintptr_t)start % HOST_BLOCK_ALIGNMENT);
    block[-1] = (uint8_t)(block - start);
    return block;
}

static void free_aligned(uint8_t *block) {
    free(block ? block - block[-1] : NULL);
}

void *host_grow(const Host *host, void *block, size_t old_size, size_t new_size) {
    new_size = MAX(new_size, 1);
    if (host && host->resize_block) {
        return host->resize_block(block, old_size, new_size);
    }
    uint8_t *grown = allocate_aligned(new_size);
    if (block && grown) {
        memcpy(grown, block, old_size);
        free_aligned(block);
    }
    return grown;
}

void *host_allocate(const Host *host, size_t size) {
    return host_grow(host, NULL, 0, size);
}

void host_release(const Host *host, void *block, size_t size) {
    if (block && host && host->resize_block) {
        host->resize_block(block, size, 0);
    } else {
        free_aligned(block);
    }
}
