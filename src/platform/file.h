/* Whole files, by UTF-8 path. */
#pragma once

#include "core/base/host.h"

/* Appends the file, or standard input if `path` is NULL. Fails if it holds more than `limit` bytes. */
bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error);

/* The file appears whole or not at all: it is written beside its place, flushed, then renamed. A symbolic
 * link is followed. A device, a pipe, and standard output (a NULL `path`) are written directly. */
bool file_write(const char *path, Span bytes, Error *error);

bool file_exists(const char *path);

/* The part after the last separator. */
const char *path_name(const char *path);
