/* A file, a pipe or a console that is open for reading. Only for platform/. */
#pragma once

#include "core/base/error.h"

typedef struct Stream {
    intptr_t handle;
    bool is_standard_input;
    int64_t size; /* of a regular file; else 0 */
} Stream;

typedef enum StreamResult { STREAM_GOES_ON, STREAM_ENDED, STREAM_FAILED } StreamResult;

/* A NULL `path` is standard input. */
bool stream_open(const char *path, Stream *stream, Error *error);
void stream_close(Stream stream);
/* Reads up to `*size` bytes, and sets it to how many. It waits only a moment for a pipe, so that may be 0. */
StreamResult stream_read(Stream stream, char *room, size_t *size, Error *error);
