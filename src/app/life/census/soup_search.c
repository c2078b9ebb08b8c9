#include "app/life/census/soup_search.h"

#include "platform/system.h"

/* A batch begins with empty caches, so it is as long as a table that looks live allows. */
#define BATCH_SECONDS 0.8

enum { FIRST_BATCH = 16, MOST_GROWTH = 4 };

typedef struct BatchJob {
    SoupSearch *search;
    SoupKind kind;
    int64_t first;
    int64_t count;
    SearchResults results;
    double seconds;
} BatchJob;

static bool run_batch(void *data, const Host *host, Error *error) {
    BatchJob *batch = data;
    const double began = system_seconds();
    const bool done = search_soups(&batch->kind, batch->first, batch->count, host, &batch->results, error);
    batch->seconds = system_seconds() - began;
    return done;
}

static void forget_results(SoupSearch *search) {
    free(search->ranking);
    search->ranking = NULL;
    search_results_free(&search->results);
}

/* The ranking must match the results, so a failure loses both. */
static bool add_results(SoupSearch *search, const SearchResults *more, Error *error) {
    free(search->ranking);
    search->ranking = search_results_merge(&search->results, more, error)
                          ? tally_ranking(&search->results.objects, error)
                          : NULL;
    if (!search->ranking) {
        forget_results(search);
    }
    return search->ranking != NULL;
}

static void start_batch(SoupSearch *search);

static void finish_batch(void *data, const Error *failure) {
    BatchJob *batch = data;
    SoupSearch *search = batch->search;
    Error error;
    if (failure) {
        app_report(search->app, NULL, failure);
    } else if (app_check(search->app, add_results(search, &batch->results, &error), &error)) {
        const double growth = BATCH_SECONDS / MAX(batch->seconds, BATCH_SECONDS / MOST_GROWTH);
        search->batch_size = MAX((int64_t)((double)batch->count * growth), system_host().threads);
        start_batch(search);
    }
    search_results_free(&batch->results);
}

static void start_batch(SoupSearch *search) {
    const int64_t first = search->results.soups;
    BatchJob batch = {search, search->kind, first, .count = MIN(search->batch_size, search->wanted - first)};
    if (batch.count > 0) {
        jobs_start(search->app->jobs, (Job){.owner = search,
                                            .slot = &search->job,
                                            .data = &batch,
                                            .data_size = sizeof batch,
                                            .run = run_batch,
                                            .finish = finish_batch});
    }
}

void soup_search_start(SoupSearch *search, const SoupKind *kind, int64_t soups) {
    const bool goes_on = kind->symmetry == search->kind.symmetry && kind->seed == search->kind.seed &&
                         rule_equals(&kind->rule, &search->kind.rule) && soups > search->results.soups;
    if (!goes_on) {
        forget_results(search);
    }
    search->kind = *kind;
    search->wanted = soups;
    search->batch_size = FIRST_BATCH;
    start_batch(search);
}

void soup_search_stop(SoupSearch *search) {
    jobs_cancel(search->app->jobs, search->job);
}

void soup_search_free(SoupSearch *search) {
    forget_results(search);
}

static bool fill_document(const SoupSearch *search, int64_t number, PatternDocument *document, Error *error) {
    Pattern *pattern = &document->pattern;
    const Message name =
        MESSAGE("Soup {0} of seed {1}, {2}", number, (int64_t)search->kind.seed, search->kind.symmetry->name);
    message_format(&name, search->app->ui.catalog, &pattern->notes.name);
    document->is_own_work = true;
    return buffer_check(&pattern->notes.name, error) &&
           soup_make(document->store, &search->kind, number, &pattern->state, error) &&
           node_hold(document->store, pattern->state.tree.root, error);
}

PatternDocument *soup_search_document(const SoupSearch *search, int64_t number, Error *error) {
    const Host host = system_host();
    PatternDocument *document = pattern_document_create(NODE_STORE_DEFAULT_BUDGET, &host, error);
    if (document && !fill_document(search, number, document, error)) {
        pattern_document_free(document);
        return NULL;
    }
    return document;
}
