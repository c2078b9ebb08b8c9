/* What a pattern becomes: the objects that it settles into, or what it makes as it grows. */
#pragma once

#include "core/life/analysis/census/settle.h"

/* For a verdict that follows every edit, and for one that the user waits for. */
#define CENSUS_QUICK_LIMITS ((CensusLimits){.generations = 100000, .population = 1 << 17, .work = 2000000000})
#define CENSUS_FULL_LIMITS ((CensusLimits){.generations = 100000, .population = 1 << 22, .work = 60000000000})

/* It holds nothing in a store and never changes, so it may be passed to another thread. */
typedef struct Census {
    CensusOutcome outcome;
    int64_t start;      /* the pattern's own generation; all here are counted as that is */
    int64_t generation; /* at which it settles; else how far it was run */
    Growth growth;
    /* The most common first: of all that it settles into, or of what it makes each period. Each `first` is an
     * object of the kind. */
    ObjectKind *kinds;
    size_t kind_count;
    /* Objects are numbered from 0. Those of a growing pattern serve only as pictures of its kinds. */
    size_t object_count;

    Ash ash;
    ObjectTally tally;
    ShapeTable *shapes;
    Topology grid;
} Census;

#define CENSUS_NO_OBJECT SIZE_MAX

/* `census` is to be freed whatever the outcome. Collects, but keeps `start`. */
bool census_take(NodeStore *store, const UniverseState *start, CensusLimits limits, const Host *host,
                 Census *census, Error *error);
void census_free(Census *census);

/* An index into `kinds`; `kind_count` if it is not among them. */
size_t census_object_kind(const Census *census, size_t object);

/* These are for any generation from the one at which it settles. The first replaces `cells`. */
bool census_object_cells(const Census *census, size_t object, int64_t generation, LiveCells *cells,
                         Error *error);
/* A box that holds it in every phase. On a torus its middle lies in the grid. */
Box census_object_reach(const Census *census, size_t object, int64_t generation);
/* The object that has a live cell there, or else next to it; or CENSUS_NO_OBJECT. */
bool census_object_at(const Census *census, GridCell cell, int64_t generation, size_t *object, Error *error);

/* Creates a grid of one of the kind. It is 0 by 0 if a side would pass 4,096 cells. */
bool census_kind_picture(const Census *census, size_t kind, BitGrid *picture, Error *error);
