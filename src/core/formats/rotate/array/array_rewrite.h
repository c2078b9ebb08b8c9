/* Putting new cells back into the source that an array came from, with nothing changed but numbers.
 *
 * Where the shape changes, so does each size that the source states, in the array's name too. Where a glyph
 * needs more or fewer values than it had, they are added or dropped at its end. */
#pragma once

#include "core/formats/rotate/array/array_fit.h"
#include "core/formats/rotate/array/text_edits.h"

typedef struct ArrayChange {
    const Figure *cells; /* NULL leaves the array as it is */
    BitPlaces read_as;
    Packing packing;
} ArrayChange;

/* There is a change for each array. `edits` comes back finished, and is the caller's to free even on failure.
 * `notice` is filled if a name changes. */
bool arrays_rewrite(Span text, const ByteArrays *arrays, const ArrayChange changes[], TextEdits *edits,
                    Message *notice, Error *error);
