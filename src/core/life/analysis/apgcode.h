/* The canonical apgcode of a pattern that repeats: the shortest code of all its phases and orientations, and
 * among those the first in ASCII. Only the orientations under which the rule behaves alike take part. */
#pragma once

#include "core/life/analysis/identify.h"

enum { APGCODE_BAND_HEIGHT = 5 };

/* Runs the universe through one period. Adds nothing if the pattern is too large to be worth a code. */
bool apgcode_write(NodeStore *store, Universe *universe, const Identity *identity, const Host *host,
                   Buffer *out, Error *error);
