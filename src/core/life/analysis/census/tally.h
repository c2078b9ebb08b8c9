/* Objects counted by their kind. */
#pragma once

#include "core/base/error.h"

typedef struct ObjectKind {
    const char *code; /* its apgcode */
    MessageId name;   /* for `object_kind_format`; NULL if it has none */
    int64_t count;
    int64_t first; /* the lowest of the objects, or soups, that it was counted from */
} ObjectKind;

/* A zeroed one is empty. */
typedef struct ObjectTally {
    ObjectKind *kinds; /* by code */
    size_t count;
    size_t capacity;
} ObjectTally;

void tally_free(ObjectTally *tally);
/* It copies the code. A kind whose count comes to 0 is dropped. */
bool tally_add(ObjectTally *tally, const ObjectKind *kind, Error *error);
bool tally_merge(ObjectTally *tally, const ObjectTally *more, Error *error);

/* Copies of the kinds, the most common first, in an array to be freed. Their codes remain the tally's. */
ObjectKind *tally_ranking(const ObjectTally *tally, Error *error);
