/* Runs a pattern until it is known what becomes of it. One Settler serves any number of patterns in turn. */
#pragma once

#include "core/life/analysis/census/growth.h"
#include "core/life/engine/universe.h"

typedef enum CensusOutcome {
    CENSUS_UNSETTLED, /* within the generations allowed */
    CENSUS_TOO_LARGE, /* it passed the limit of population, or of work */
    CENSUS_SETTLED,   /* perhaps to nothing */
    CENSUS_GROWS,
    CENSUS_OUTCOME_COUNT,
} CensusOutcome;

typedef struct CensusLimits {
    int64_t generations;
    int64_t population;
    int64_t work; /* in units of about a nanosecond, but counted and never timed */
} CensusLimits;

typedef struct SettlerSetup {
    NodeStore *store;
    Rule rule;
    int64_t start; /* the generation of the patterns; all others here are counted from it */
    CensusLimits limits;
    int64_t first_record;   /* from when on it looks for growth and for unusual periods, which is slow */
    int64_t longest_record; /* in generations; a period that it finds is under half as long */
    Engine engine;
    const Host *host;
} SettlerSetup;

/* A zeroed one is ready, and may be filled again. */
typedef struct Settlement {
    CensusOutcome outcome;
    int64_t generation; /* at which it settles; else how far it was run */
    Ash ash;            /* if it settles; or a moment of its growth, if that has an output */
    Growth growth;
} Settlement;

typedef struct Settler Settler;

/* The shapes are of the same store, rule and start, and must outlive it. */
Settler *settler_create(const SettlerSetup *setup, ShapeTable *shapes, Error *error);
void settler_free(Settler *settler);

/* A pattern that settles before `exact_from` may be given any generation between the two. After a failure the
 * settler and its shapes are fit only to be freed. Collects, but keeps `tree`. */
bool settler_run(Settler *settler, Tree tree, int64_t exact_from, Settlement *settlement, Error *error);

void settlement_free(Settlement *settlement);
