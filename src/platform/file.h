/* Whole files, by UTF-8 path. */
#pragma once

#include "core/base/host.h"

/* Appends the file, or standard input if `path` is NULL. Fails if it holds more than `limit` bytes. */
bool file_read(const char *path, size_t limit, const Host *host, Buffer *bytes, Error *error);

/* The file appears whole or not at all: it is written beside its place, flushed, then renamed. A symbolic
 * link is followed. A device, a pipe, and standard output (a NULL `path`) are written directly. */
bool file_write(const char *path, Span bytes, Error *error);

bool file_exists(const char *path);
/* It exists, and is no folder, pipe or device. */
bool file_is_regular(const char *path);
/* Renames it to the first free name of "PATH.kept-1", "PATH.kept-2" and so on, which it appends. */
bool file_set_aside(const char *path, Buffer *new_path, Error *error);

/* The part after the last separator. */
const char *path_name(const char *path);
/* All before that. */
Span path_folder(const char *path);
/* The path without its extension, or its two if the last is `.gz`. */
Span path_stem(const char *path);
