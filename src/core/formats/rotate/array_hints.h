/* What the source around a byte array says about its size and packing. */
#pragma once

#include "core/formats/rotate/packing.h"

/* A size of 0 by 0 is unknown. */
typedef struct ArrayHint {
    int32_t width;
    int32_t height;
    bool has_packing;
    Packing packing;
} ArrayHint;

/* From constants such as LOGO_WIDTH and LOGO_HEIGHT. */
typedef struct NamedSize {
    Span prefix;
    int32_t width;
    int32_t height;
} NamedSize;

/* Gathered while a source is read. Starts zeroed, and borrows from the text. */
typedef struct ArrayHints {
    ArrayHint commented;     /* since the last array */
    bool comment_is_distant; /* a statement has ended since, so its size may be the screen's */
    NamedSize named[32];     /* the latest first */
} ArrayHints;

void array_hints_note_comment(ArrayHints *hints, Span comment);
void array_hints_note_constant(ArrayHints *hints, Span name, int64_t value);

/* The best hint for the array just read, which uses up the comments. A size that does not fit `byte_count` is
 * given only if it was plainly meant for this array. */
ArrayHint array_hints_take(ArrayHints *hints, Span name, size_t byte_count);
