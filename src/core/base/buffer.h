/* Bytes that grow. A zeroed Buffer is empty and ready.
 *
 * Running out of memory is sticky: later appends do nothing, so a writer checks once, at its end, with
 * `buffer_check` (error.h). */
#pragma once

#include "core/base/span.h"
#include "core/base/utf8.h"

typedef struct Buffer {
    char *data; /* followed by a NUL once anything was added */
    size_t size;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);
/* Shortens it to at most `size` bytes, keeping the memory. */
void buffer_truncate(Buffer *buffer, size_t size);

/* Adds `count` bytes for the caller to fill, or returns NULL. */
char *buffer_extend(Buffer *buffer, size_t count);

void buffer_add(Buffer *buffer, Span bytes);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_add_repeated(Buffer *buffer, char byte, size_t count);
void buffer_add_codepoint(Buffer *buffer, Codepoint character);
void buffer_add_integer(Buffer *buffer, Int128 value);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For a file's own text: one line of valid UTF-8, with tabs and line ends as spaces and no controls. */
void buffer_add_printable(Buffer *buffer, Span text);
/* With its quotes. */
void buffer_add_json_string(Buffer *buffer, Span text);

/* Makes the byte at `offset` a capital, if there is one and it is an ASCII letter. */
void buffer_capitalize(Buffer *buffer, size_t offset);

Span buffer_span(const Buffer *buffer);
/* Never NULL. */
const char *buffer_text(const Buffer *buffer);

/* Makes room for `count` items in a growing array, whose pointer and capacity it may change. */
#define ARRAY_RESERVE(items, capacity, count) array_reserve(&(items), &(capacity), count, sizeof *(items))
bool array_reserve(void *items_address, size_t *capacity, size_t count, size_t item_size);
