/* The turns made so far, and their net effect in words and as a formula. */
#pragma once

#include "core/grid/orientation.h"

enum { TRAIL_LENGTH = 3 };

/* One move, or a run of quarter turns the same way. */
typedef struct TrailTerm {
    Orientation move;
    int32_t times;
} TrailTerm;

/* A zeroed Trail has no moves. When it is full, its two oldest terms become their net effect. */
typedef struct Trail {
    TrailTerm terms[TRAIL_LENGTH];
    int32_t count;
    Orientation net;
} Trail;

void trail_add(Trail *trail, Orientation move);

/* Such as "flip left-right, then two turns right = flip top-bottom". */
Message trail_describe(const Trail *trail);

/* In lower case, such as "turn right". */
MessageId turn_phrase(Orientation orientation);
/* Where (i, j) lands, for m rows of n cells, or n rows if the figure is `square`. */
const char *turn_formula(Orientation orientation, bool square);

/* As the command line and stored state spell them. */
extern const char *const TURN_NAMES[ORIENTATION_COUNT];
