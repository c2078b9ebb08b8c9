/* Guessing the layout of a byte array whose size or packing is unknown.
 *
 * In the right layout a picture has a smooth outline. In a wrong one its strokes are cut up, and every cut
 * adds corners. So layouts are ranked by the roughness of their outlines, favouring square shapes. */
#pragma once

#include "core/formats/rotate/array_hints.h"

enum { ARRAY_LAYOUTS_MOST = 12 };

/* The likeliest first. */
typedef struct ArrayLayouts {
    ArrayLayout items[ARRAY_LAYOUTS_MOST];
    size_t count;
} ArrayLayouts;

/* Those that agree with `hint` come first. Each fits the bytes, and the limit for a bitmap. */
ArrayLayouts array_layouts_rank(Span bytes, ArrayHint hint);
