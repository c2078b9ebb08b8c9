/* Life patterns to the bytes of a file, pictures included. */
#pragma once

#include "core/formats/life/pattern.h"

/* In any of PATTERN_FORMATS. A PNG has a black pixel for each live cell. */
bool pattern_encode(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                    Error *error);
/* A PNG of `box`, or of the whole pattern if that is NULL, with `zoom` pixels to a cell's side. */
bool pattern_encode_picture(PatternContext *context, const Pattern *pattern, const TreeBox *box, int32_t zoom,
                            Buffer *out, Error *error);
