/* The one search of soups, which all of Life's documents share. It is a chain of jobs, a batch each. */
#pragma once

#include "app/services/app.h"
#include "core/life/analysis/census/search.h"
#include "core/life/document/pattern.h"

typedef struct SoupSearch {
    App *app;
    SoupKind kind; /* its symmetry is NULL until the first search */
    int64_t wanted;
    int64_t batch_size;
    JobId job;
    SearchResults results;
    ObjectKind *ranking; /* of the results' objects, the most common first */
} SoupSearch;

/* It goes on from where it stopped if the kind is the same, and has soups left; else it starts afresh. */
void soup_search_start(SoupSearch *search, const SoupKind *kind, int64_t soups);
void soup_search_stop(SoupSearch *search);
/* Once it has no job. */
void soup_search_free(SoupSearch *search);

static inline bool soup_search_is_running(const SoupSearch *search) {
    return search->job != NO_JOB;
}

/* That soup, named after its number and seed. */
PatternDocument *soup_search_document(const SoupSearch *search, int64_t number, Error *error);
