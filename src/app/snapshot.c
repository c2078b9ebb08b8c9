#include "app/mode.h"

#include <stdlib.h>

static bool write_bytes(void *data, const Host *host, Buffer *out, Error *error) {
    (void)host;
    buffer_add(out, buffer_span(data));
    return buffer_check(out, error);
}

static void release_bytes(void *data) {
    buffer_free(data);
    free(data);
}

bool snapshot_of_bytes(Buffer *bytes, Snapshot *snapshot, Error *error) {
    Buffer *kept = bytes->failed ? NULL : malloc(sizeof *kept);
    if (!kept) {
        buffer_free(bytes);
        return error_out_of_memory(error);
    }
    *kept = *bytes;
    *bytes = (Buffer){0};
    *snapshot = (Snapshot){kept, write_bytes, release_bytes};
    return true;
}
