/* The likely ways to read a byte array whose size or packing is unknown.
 *
 * Read rightly, a picture has long runs both across and down. Read wrongly, it is cut up in at least one
 * direction. So readings are ranked by how seldom neighbours differ, with a leaning towards square shapes. */
#pragma once

#include "core/formats/rotate/array_hints.h"

enum { READINGS_MOST = 12 };

/* The likeliest first. */
typedef struct Readings {
    Reading items[READINGS_MOST];
    size_t count;
} Readings;

/* Those that agree with `hint` come first. Each fits the bytes, and the limit for a bitmap. */
Readings readings_rank(Span bytes, ArrayHint hint);
