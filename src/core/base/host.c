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

void *host_grow(const Host *host, void *block, size_t old_size, size_t new_size) {
    new_size = MAX(new_size, 1);
    if (host && host->resize_block) {
        return host->resize_block(block, old_size, new_size);
    }
    const size_t padded = (new_size + HOST_BLOCK_ALIGNMENT - 1) & ~(size_t)(HOST_BLOCK_ALIGNMENT - 1);
    char *grown = padded < new_size ? NULL : aligned_alloc(HOST_BLOCK_ALIGNMENT, padded);
    if (!grown) {
        return NULL;
    }
    if (block) {
        memcpy(grown, block, old_size);
    }
    memset(grown + old_size, 0, new_size - old_size);
    free(block);
    return grown;
}

void *host_allocate(const Host *host, size_t size) {
    return host_grow(host, NULL, 0, size);
}

void host_release(const Host *host, void *block, size_t size) {
    if (block && host && host->resize_block) {
        host->resize_block(block, size, 0);
    } else {
        free(block);
    }
}
