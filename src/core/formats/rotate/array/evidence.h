/* What a source says about its arrays: in comments, names, constants, descriptors and the calls that draw
 * them. */
#pragma once

#include "core/formats/rotate/array/byte_array.h"

/* Fills in the evidence of each array, all of which were found in `text`. */
bool evidence_gather(Span text, ByteArrays *arrays, Error *error);
