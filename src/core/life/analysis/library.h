/* Well-known patterns of Conway's Life, and a few for the other families. The cells of each are in
 * assets/patterns/FILE.rle. */
#pragma once

#include "core/base/message.h"

typedef enum LibraryKind {
    LIBRARY_STILL_LIFE,
    LIBRARY_OSCILLATOR,
    LIBRARY_SPACESHIP,
    LIBRARY_GUN,
    LIBRARY_METHUSELAH,
    LIBRARY_DIEHARD,
    LIBRARY_GROWTH,
    LIBRARY_EXAMPLE, /* only its sentence says what it does */
} LibraryKind;

typedef struct LibraryEntry {
    const char *file;
    MessageId name;
    LibraryKind kind;
    int32_t generations;     /* the period, or how long it takes to settle or to die */
    int32_t displacement[2]; /* a spaceship's cells per period, the longer way first */
    MessageId discoverer;    /* NULL if not known */
    int32_t year;            /* 0 if not known */
    MessageId sentence;
    const char
        *apgcode; /* by which it is named on the board; NULL if it does not repeat, or has another rule */
} LibraryEntry;

extern const LibraryEntry LIBRARY[];
enum { LIBRARY_SIZE = 77 };
