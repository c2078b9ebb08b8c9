/* Whole files, by UTF-8 path. */
#pragma once

#include "core/base/host.h"

/* Appends the file, or standard input if `path` is NULL. Fails if it holds more than `limit` bytes. */
bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error);

/* The file appears whole or not at all: it is written beside its place, flushed, then renamed. A symbolic
 * link is followed. A device, a pipe, and standard output (a NULL `path`) are written directly. */
bool file_write(const char *path, Span bytes, Error *error);

/* Appends at most `size` bytes from the start of a regular file. */
bool file_read_start(const char *path, size_t size, Buffer *bytes, Error *error);

typedef struct FileStatus {
    bool is_regular; /* it exists, and is no folder, pipe or device; otherwise the rest is 0 */
    int64_t size;
    int64_t modified; /* as `system_time` counts */
    int64_t stamp;    /* differs once the file is changed or replaced, but not when it is moved; below 2^53 */
} FileStatus;

FileStatus file_status(const char *path);
bool file_exists(const char *path);
/* In one step, within one file system. It replaces any file at `to`. */
bool file_move(const char *from, const char *to, Error *error);
void file_remove(const char *path);
/* Renames it to the first free name of "PATH.kept-1", "PATH.kept-2" and so on, which it appends. */
bool file_set_aside(const char *path, Buffer *new_path, Error *error);

/* The part after the last separator. */
const char *path_name(const char *path);
/* All before that. */
Span path_folder(const char *path);
/* The path without its extension, or its two if the last is `.gz`. */
Span path_stem(const char *path);
