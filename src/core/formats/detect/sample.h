/* An exercise's sample as it is copied from a page: under a heading, with its expected output after it, and
 * perhaps with the whole statement around it. */
#pragma once

#include "core/formats/format.h"

/* The spans are parts of the text. They start at their first line that is not empty. */
typedef struct Sample {
    Span input;
    Span expected; /* empty if the text gives none */
    int64_t count; /* of the samples in the text; this is the first */
} Sample;

/* False if the text is to be read whole. */
bool sample_find(Span text, Sample *sample);
