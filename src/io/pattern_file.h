/* Life patterns to the bytes of a file, pictures included. */
#pragma once

#include "core/formats/life/pattern.h"

/* In any of PATTERN_FORMATS. A PNG has a black pixel for each live cell. */
bool pattern_encode(PatternContext *context, Format format, const Pattern *pattern, Buffer *out,
                    Error *error);
