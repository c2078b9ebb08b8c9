/* Identifies the board, or the selection, in the time that is left over. */
#pragma once

#include "app/life/worker/time_slice.h"
#include "core/life/analysis/describe.h"
#include "core/life/document/session.h"

typedef struct IdentitySearch {
    PatternDescription description;
    uint64_t revision; /* of the session that is described */
    int64_t generation;
    bool is_final; /* it is known, or was not found even in a full search */
    double due;    /* when to search next; INFINITY for never */
} IdentitySearch;

/* Call it whenever the cells, the selection or `is_moving` may have changed. */
void identity_search_update(IdentitySearch *search, const LifeSession *session, bool is_moving);
/* True if the description may have changed. */
bool identity_search_run(IdentitySearch *search, const LifeSession *session, bool is_moving,
                         TimeSlice *slice);
