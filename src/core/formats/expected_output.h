/* The output that came with an exercise's sample, as a stored document keeps it: each of its lines after the
 * word `expected`, ahead of the mode's own text. */
#pragma once

#include "core/base/error.h"

/* Consumes those lines, if there are any, and appends the output. */
bool expected_output_take(Span *text, Buffer *expected, Error *error);
void expected_output_write(Span expected, Buffer *out);
