/* Paths, as UTF-8 text. `/` separates their parts on every system, and on Windows `\` does too. */
#pragma once

#include "core/base/buffer.h"

/* The system's own comes first. */
extern const char PATH_SEPARATORS[];

bool path_is_absolute(const char *path);
/* The part after the last separator. */
const char *path_name(const char *path);
/* All before that. */
Span path_folder(const char *path);
/* The path without its extension, or its two if the last is `.gz`. */
Span path_stem(const char *path);
/* Appends `name` as seen from `folder`, unless it is absolute. */
void path_join(const char *folder, const char *name, Buffer *path);
