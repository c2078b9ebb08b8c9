/* Patterns that grow for ever, and what they make. */
#pragma once

#include "core/life/analysis/census/ash.h"

typedef enum GrowthKind {
    GROWTH_NONE,
    GROWTH_GUN,    /* stays, and makes ships */
    GROWTH_RAKE,   /* moves, and makes ships */
    GROWTH_PUFFER, /* moves, and leaves objects behind */
    GROWTH_LINEAR, /* any other steady growth, such as a wick's, or a gun's beside a puffer */
    GROWTH_QUADRATIC,
} GrowthKind;

typedef struct Growth {
    GrowthKind kind;
    int64_t period;
    int64_t cells;      /* gained each period; given only for GROWTH_LINEAR without an output */
    ObjectTally output; /* made each period; empty if that is not separate objects */
} Growth;

/* The population at consecutive generations. */
typedef struct PopulationRecord {
    int64_t *at;
    size_t count;
    size_t capacity;
} PopulationRecord;

/* The least period at which the whole record is constant (GROWTH_NONE), or rises along a line or a parabola.
 * A period of 0 if there is none. */
Growth growth_of_population(const PopulationRecord *record, int64_t cycle);

typedef struct GrowthStudy {
    ShapeTable *shapes;
    const Host *host;
    const PopulationRecord *record;
    bool is_thorough;  /* it follows cells for a whole period, which holds together ships that lie in many
                          pieces */
    int64_t work;      /* what is left; it goes down */
    Ash ash;           /* the pattern a little later, to whose objects the output's `first` refers */
    bool is_temporary; /* it is a gun whose ships will run into something */
} GrowthStudy;

/* Given GROWTH_LINEAR from the record, looks for the parts of `cells` that come back after making objects.
 * If it finds them, it gives `growth` its output, and its true kind and period. Collects. */
bool growth_study(GrowthStudy *study, const LiveCells *cells, Growth *growth, Error *error);
