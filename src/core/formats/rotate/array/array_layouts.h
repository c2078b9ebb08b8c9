/* Choosing the layout of a byte array: the one that is stated, or else a guess.
 *
 * In the right layout a picture has a smooth outline. In a wrong one its strokes are cut up, and every cut
 * adds corners. So layouts are ranked by the roughness of their outlines, favouring square shapes. */
#pragma once

#include "core/formats/rotate/array/array_fit.h"

enum { ARRAY_LAYOUTS_MOST = 12 };

/* The likeliest first. */
typedef struct ArrayLayouts {
    BitPlaces items[ARRAY_LAYOUTS_MOST];
    size_t count;
} ArrayLayouts;

/* Those that agree with the user and the source come first. Each fits the bytes. */
ArrayLayouts array_layouts_rank(const ByteArray *array, ArrayHint hint);

/* True if the user and the source between them leave just one. */
bool array_find_stated(const ByteArray *array, ArrayHint hint, BitPlaces *places);

/* True if the source marks the array's glyphs, and they look best in this packing. */
bool array_find_table(const ByteArray *array, Packing packing, BitPlaces *places);

/* Where size and packing are not both known it fails, naming the likeliest; unless it `may_guess`, and then
 * `notice` says that it has. */
bool array_choose_layout(const ByteArray *array, ArrayHint hint, bool may_guess, BitPlaces *places,
                         Message *notice, Error *error);
