/* A file's path as the rest of a line in a stored file: as it is if that is safe, else as a `file://` URI. */
#pragma once

#include "core/base/buffer.h"

void stored_path_write(const char *path, Buffer *out);
/* Fills `path`, which has room for `size` bytes. False if it does not fit, is empty, or holds a NUL. */
bool stored_path_read(Span text, char path[], size_t size);
