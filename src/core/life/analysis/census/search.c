#include "core/life/analysis/census/search.h"

#include <stdatomic.h>

/* Few soups last so long, and so few pay for a record of their population. It is long enough for Life's
 * switch engines. */
enum { FIRST_RECORD = 12000, LONGEST_RECORD = 960 };
enum { STORE_MEBIBYTES = 256 };

/* What one thread has found. */
typedef struct SearchShare {
    SearchResults results;
    bool failed;
    Error error;
} SearchShare;

typedef struct SoupBatch {
    const SoupKind *kind;
    int64_t first;
    int64_t count;
    const Host *host;
    _Atomic int64_t taken;
    SearchShare *shares;
} SoupBatch;

void search_results_free(SearchResults *results) {
    tally_free(&results->objects);
    *results = (SearchResults){0};
}

static void count_soups(SoupCount *total, SoupCount more) {
    if (more.count > 0) {
        total->first = total->count > 0 ? MIN(total->first, more.first) : more.first;
        total->count += more.count;
    }
}

static bool outlives(SoupLifespan one, SoupLifespan other) {
    return one.generations != other.generations ? one.generations > other.generations : one.soup < other.soup;
}

static void rank_lifespan(SearchResults *results, SoupLifespan lifespan) {
    size_t place = results->longest_count;
    results->longest_count = MIN(place + 1, SEARCH_LONGEST_COUNT);
    for (; place > 0 && outlives(lifespan, results->longest[place - 1]); place--) {
        if (place < SEARCH_LONGEST_COUNT) {
            results->longest[place] = results->longest[place - 1];
        }
    }
    if (place < SEARCH_LONGEST_COUNT) {
        results->longest[place] = lifespan;
    }
}

/* No shorter life can join the longest. */
static int64_t least_ranked(const SearchResults *results) {
    return results->longest_count == SEARCH_LONGEST_COUNT
               ? results->longest[SEARCH_LONGEST_COUNT - 1].generations
               : 0;
}

bool search_results_merge(SearchResults *results, const SearchResults *more, Error *error) {
    results->soups += more->soups;
    for (size_t i = 0; i < CENSUS_OUTCOME_COUNT; i++) {
        count_soups(&results->outcomes[i], more->outcomes[i]);
    }
    for (size_t i = 0; i < more->longest_count; i++) {
        rank_lifespan(results, more->longest[i]);
    }
    return tally_merge(&results->objects, &more->objects, error);
}

static bool add_soup(SearchResults *results, int64_t number, const Settlement *settlement, Error *error) {
    results->soups++;
    count_soups(&results->outcomes[settlement->outcome], (SoupCount){1, number});
    if (settlement->outcome != CENSUS_SETTLED) {
        return true;
    }
    rank_lifespan(results, (SoupLifespan){number, settlement->generation});
    return ash_tally(&settlement->ash, 1, number, &results->objects, error);
}

static bool take_soups(SoupBatch *batch, NodeStore *store, ShapeTable *shapes, Settler *settler,
                       SearchResults *results, Error *error) {
    Settlement settlement = {0};
    bool done = true;
    for (int64_t index = 0; done && (index = batch->taken++) < batch->count;) {
        UniverseState soup;
        shapes_trim(shapes);
        done = host_continue(batch->host, (double)index / (double)batch->count, error) &&
               soup_make(store, batch->kind, batch->first + index, &soup, error) &&
               settler_run(settler, soup.tree, least_ranked(results), &settlement, error) &&
               add_soup(results, batch->first + index, &settlement, error);
    }
    settlement_free(&settlement);
    return done;
}

static void search_share(void *data, size_t index) {
    SoupBatch *batch = data;
    SearchShare *share = &batch->shares[index];
    Error *error = &share->error;
    Host quiet = batch->host ? *batch->host : (Host){0};
    quiet.progress = NULL;
    NodeStore *store = node_store_create(STORE_MEBIBYTES * MEBIBYTE, &quiet, error);
    const SettlerSetup setup = {.store = store,
                                .rule = batch->kind->rule,
                                .limits = SEARCH_LIMITS,
                                .first_record = FIRST_RECORD,
                                .longest_record = LONGEST_RECORD,
                                .engine = ENGINE_TILES,
                                .host = &quiet};
    ShapeTable *shapes = store ? shapes_create(store, &setup.rule, 0, &quiet, error) : NULL;
    Settler *settler = shapes ? settler_create(&setup, shapes, error) : NULL;
    share->failed = !settler || !take_soups(batch, store, shapes, settler, &share->results, error);
    if (share->failed) {
        batch->taken = batch->count;
    }
    settler_free(settler);
    shapes_free(shapes);
    node_store_free(store);
}

bool search_soups(const SoupKind *kind, int64_t first, int64_t count, const Host *host,
                  SearchResults *results, Error *error) {
    const SoupKind plain = {rule_without_marks(&kind->rule), kind->seed, kind->symmetry};
    if (!step_rule_check(&plain.rule, error)) {
        return false;
    }
    const size_t threads = (size_t)MAX(MIN(host ? host->threads : 1, count), 1);
    SoupBatch batch = {&plain, first, count, host, 0, calloc(threads, sizeof *batch.shares)};
    if (!batch.shares) {
        return error_out_of_memory(error);
    }
    host_parallel_for(host, threads, search_share, &batch);
    bool done = true;
    for (size_t i = 0; i < threads; i++) {
        SearchShare *share = &batch.shares[i];
        if (done && share->failed) {
            *error = share->error;
        }
        done = done && !share->failed && search_results_merge(results, &share->results, error);
        search_results_free(&share->results);
    }
    free(batch.shares);
    return done;
}
