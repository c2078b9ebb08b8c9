/* Whole files. */
#pragma once

#include "core/base/host.h"
#include "core/base/random.h"
#include "platform/path.h"

/* Appends the file, or standard input if `path` is NULL. Fails if it holds more than `limit` bytes. */
bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error);
/* Appends at most `size` bytes from the start of a regular file. */
bool file_read_start(const char *path, size_t size, Buffer *bytes, Error *error);

/* The file appears whole or not at all: a draft is written beside it, flushed, then renamed. A symbolic link
 * is followed. */
bool file_replace(const char *path, Span bytes, Error *error);
/* The same for a user's file, with two exceptions. Where a new file would lose the old one's other names or
 * its owner, the old one is overwritten, and the draft removed after that. A device, a pipe and standard
 * output (a NULL `path`) are written directly. */
bool file_write(const char *path, Span bytes, Error *error);

/* Bytes that are too many to hold at once. `part` is asked for each index from 0, until it gives an empty
 * one. It may then be asked for them all again, and must give the same. A part lasts until the next call. */
typedef struct FileSource {
    void *data;
    bool (*part)(void *data, size_t index, Span *bytes, Error *error);
} FileSource;

/* As `file_write`. Where that writes directly, a failure may leave some parts written. */
bool file_write_parts(const char *path, FileSource source, Error *error);

static inline bool file_part_of_span(void *data, size_t index, Span *bytes, Error *error) {
    (void)error;
    *bytes = span_head(*(Span *)data, index == 0 ? SIZE_MAX : 0);
    return true;
}

typedef struct FileStatus {
    bool is_regular; /* it exists, and is no folder, pipe or device; otherwise the rest is 0 */
    int64_t size;
    int64_t modified; /* as `system_time` counts */
    int64_t stamp;    /* differs once the file is changed or replaced, but not when it is moved; below 2^53 */
} FileStatus;

static inline FileStatus file_status_make(int64_t size, int64_t nanoseconds, uint64_t identity) {
    Random mixer = random_stream((uint64_t)nanoseconds, (uint64_t)size);
    mixer = random_stream(random_next(&mixer), identity);
    return (FileStatus){true, size, nanoseconds / 1000, (int64_t)(random_next(&mixer) >> 11)};
}

FileStatus file_status(const char *path);
bool file_exists(const char *path);
/* In one step, within one file system. It replaces any file at `to`. */
bool file_move(const char *from, const char *to, Error *error);
void file_remove(const char *path);
/* Renames it to the first free name of "PATH.kept-1", "PATH.kept-2" and so on, which it appends. */
bool file_set_aside(const char *path, Buffer *new_path, Error *error);
