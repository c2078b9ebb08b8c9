/* The census of many soups. */
#pragma once

#include "core/life/analysis/census/settle.h"
#include "core/life/analysis/census/soup.h"

enum { SEARCH_LONGEST_COUNT = 10 };

/* Beyond these a soup counts as CENSUS_UNSETTLED or CENSUS_TOO_LARGE. */
#define SEARCH_LIMITS ((CensusLimits){.generations = 60000, .population = 20000, .work = 1000000000})

typedef struct SoupCount {
    int64_t count;
    int64_t first; /* the lowest of their numbers, if there are any */
} SoupCount;

typedef struct SoupLifespan {
    int64_t soup;
    int64_t generations;
} SoupLifespan;

/* A zeroed one is empty. It is the same however the soups were shared among threads and batches. */
typedef struct SearchResults {
    int64_t soups;
    SoupCount outcomes[CENSUS_OUTCOME_COUNT];
    ObjectTally objects;                        /* of the soups that settled; each `first` is a soup */
    SoupLifespan longest[SEARCH_LONGEST_COUNT]; /* of the same; the longest first */
    size_t longest_count;
} SearchResults;

void search_results_free(SearchResults *results);
bool search_results_merge(SearchResults *results, const SearchResults *more, Error *error);

/* Adds the soups from number `first` on to `results`, on all the host's threads. After a failure they hold
 * only some. Each call starts afresh, so a batch is best some hundreds of soups for each thread. */
bool search_soups(const SoupKind *kind, int64_t first, int64_t count, const Host *host,
                  SearchResults *results, Error *error);
