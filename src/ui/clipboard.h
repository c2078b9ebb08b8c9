/* The system's clipboard, for text. */
#pragma once

#include "core/base/error.h"

/* The most bytes that can be copied. */
size_t clipboard_limit(void);
bool clipboard_write(const char *text, Error *error);
/* Appends nothing if it holds no text, or far more than `limit` bytes. */
void clipboard_read(size_t limit, Buffer *text);
