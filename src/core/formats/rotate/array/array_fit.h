/* Fitting a layout to an array's bytes, and finding which layout its source states. */
#pragma once

#include "core/formats/rotate/array/byte_array.h"
#include "core/rotate/figure.h"

/* False unless the layout uses up the bytes exactly, within the limits. */
bool array_fit(const ByteArray *array, ArrayLayout layout, BitPlaces *places);
/* The same, failing with both counts. */
bool array_check(const ByteArray *array, ArrayLayout layout, BitPlaces *places, Error *error);
/* `warning` is filled if set bits lie outside the cells. */
bool array_unpack(const ByteArray *array, const BitPlaces *places, Figure *figure, Message *warning,
                  Error *error);

/* What the user says about an array. Zeroed, it says nothing. */
typedef struct ArrayHint {
    int32_t width;
    int32_t height;
    bool has_packing;
    Packing packing;
    bool is_table;
} ArrayHint;

ArrayHint array_hint_of(ArrayLayout layout);

/* What the user says, and then what the source does. */
typedef struct ArrayClaim {
    Cell size; /* 0 by 0 if unknown */
    bool is_table;
    bool fits;
    PackingSet packings;
    const StatedSize *stated; /* NULL unless the size is the source's */
} ArrayClaim;

ArrayClaim array_claim(const ByteArray *array, ArrayHint hint);
ArrayLayout array_claimed_layout(const ByteArray *array, const ArrayClaim *claim, Packing packing);

/* False for a packing that, at this size, is the same as an earlier one of `among`. */
bool array_layout_is_distinct(ArrayLayout layout, int32_t word_bits, PackingSet among);
