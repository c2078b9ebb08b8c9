/* Finding the arrays in a whole program, one declaration, or bare numbers. */
#pragma once

#include "core/formats/format.h"
#include "core/formats/rotate/array/byte_array.h"

/* FORMAT_XBM or FORMAT_BYTE_ARRAY; FORMAT_PAGE for prose or a program whose lists are no pictures; or
 * FORMAT_TEXT. Nested lists of decimals are left to the matrix. */
Format byte_array_detect(Span text);

/* Finds at least one, with its evidence. It passes over code, and over lists that are no pictures. */
bool byte_arrays_read(Span text, ByteArrays *arrays, Error *error);
