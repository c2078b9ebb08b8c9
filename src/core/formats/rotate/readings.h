/* The likely ways to read a byte array whose size or packing is unknown.
 *
 * Read rightly, a picture has a smooth outline. Read wrongly, its strokes are cut up, and every cut adds
 * corners. So readings are ranked by the roughness of their outlines, with a leaning towards square shapes.
 */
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
