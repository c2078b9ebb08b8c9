/* Counts of generations, as people type them. */
#pragma once

#include "core/base/error.h"

/* Reads 1000, 1,000, 1e9, 2.5e6 or 2^40, from 0 to LIFE_LIMIT. */
bool generations_parse(Span text, int64_t *generations, Error *error);
/* True also of a count that is past the limit. */
bool generations_well_formed(Span text);
