/* A census in words, for the window and the terminal alike. */
#pragma once

#include "core/life/analysis/census/census.h"

/* "Settles at generation 1,103: 8 blocks, 6 gliders, 4 beehives and 7 more", or "Gun, period 30: one glider
 * each period". It names at most `most_kinds`, which is 1 or more. */
void census_format(const Census *census, size_t most_kinds, const Catalog *catalog, Buffer *out);

/* What `count` of the kind are called, in lower case and without the number: "gliders", or for a kind with no
 * name "still life of 14 cells". */
void object_kind_format(const ObjectKind *kind, int64_t count, const Catalog *catalog, Buffer *out);
