/* Looking at every generation would throw away the engines' speed. To learn whether a pattern repeats by some
 * horizon, we look once in every n generations up to it, and then at n generations in a row, where n is about
 * the horizon's square root: any period is the distance between two of those samples. The horizon starts at 4
 * and quadruples each round. Once the period is known, bisection finds where it begins. */
#include "core/life/analysis/identify.h"

#include "core/life/analysis/apgcode.h"
#include "core/life/analysis/fingerprint.h"
#include "core/life/rule/states.h"
#include "core/life/store/tree_edit.h"

#include <stdlib.h>

enum { FIRST_STRIDE = 2 };

typedef struct Sample {
    uint64_t hash; /* equal for two generations that have the same future, apart from where it lies */
    int64_t generation;
    int64_t x;
    int64_t y;
} Sample;

typedef struct PeriodSearch {
    NodeStore *store;
    Universe *universe;
    const Host *host;
    Host quiet;          /* the same, without the engines' own progress */
    UniverseState start; /* held */
    UniverseState early; /* held; a generation that is known not to repeat, or else the start */
    Tree walls;          /* held */
    int64_t limit;
    Sample *samples;
    size_t count;
    size_t capacity;
} PeriodSearch;

static bool advance(PeriodSearch *search, int64_t generations, Error *error) {
    return universe_advance(search->universe, generations, &search->quiet, error);
}

/* Marks are left out, but not walls: a ship that is heading for one does not repeat.
 * A place matters along a bounded axis, and an odd generation does if the rule alternates. */
static bool take_sample(PeriodSearch *search, Sample *sample, Error *error) {
    const UniverseState *state = universe_state(search->universe);
    const Topology *topology = &state->rule.topology;
    const Fingerprint print = fingerprint_of(
        search->store, rule_has_marks(&state->rule)
                           ? tree_union(search->store, states_live_cells(search->store, state), search->walls)
                           : state->tree);
    const bool odd = rule_alternates(&state->rule) && state->generation % 2 != 0;
    const uint64_t x = topology->width > 0 ? (uint64_t)(print.box.left - topology_left(topology)) : 0;
    const uint64_t y = topology->height > 0 ? (uint64_t)(print.box.top - topology_top(topology)) : 0;
    const uint64_t hash = print.hash ^ (x << 32 | y << 1 | odd);
    *sample = (Sample){hash, state->generation, print.box.left, print.box.top};
    return node_store_check(search->store, error);
}

static bool is_dead(const PeriodSearch *search) {
    const UniverseState *state = universe_state(search->universe);
    return states_live_cells(search->store, state).root == NODE_EMPTY && !rule_fills_space(&state->rule);
}

static int64_t elapsed(const PeriodSearch *search) {
    return universe_state(search->universe)->generation - search->start.generation;
}

static bool advance_and_record(PeriodSearch *search, int64_t generations, Error *error) {
    if (!ARRAY_RESERVE(search->samples, search->capacity, search->count + 1)) {
        return error_out_of_memory(error);
    }
    return host_continue(search->host, MIN((double)elapsed(search) / (double)(search->limit + 1), 1),
                         error) &&
           advance(search, generations, error) &&
           take_sample(search, &search->samples[search->count++], error);
}

/* Goes on from where the universe is. Earlier rounds' samples lie closer together, and still serve. */
static bool sample_up_to(PeriodSearch *search, int64_t horizon, int64_t stride, Error *error) {
    bool done = true;
    while (done && elapsed(search) < horizon && !is_dead(search)) {
        done = advance_and_record(search, MIN(stride - elapsed(search) % stride, horizon - elapsed(search)),
                                  error);
    }
    while (done && elapsed(search) < horizon + stride && !is_dead(search)) {
        done = advance_and_record(search, 1, error);
    }
    return done;
}

static int compare_samples(const void *left_item, const void *right_item) {
    const Sample *left = left_item;
    const Sample *right = right_item;
    if (left->hash != right->hash) {
        return left->hash < right->hash ? -1 : 1;
    }
    return (left->generation > right->generation) - (left->generation < right->generation);
}

/* The two equal samples that lie closest, and in `from` a generation that is known to repeat. */
static Identity closest_repeat(PeriodSearch *search) {
    Identity best = {0};
    qsort(search->samples, search->count, sizeof *search->samples, compare_samples);
    for (size_t i = 1; i < search->count; i++) {
        const Sample *first = &search->samples[i - 1];
        const Sample *second = &search->samples[i];
        const int64_t period = second->generation - first->generation;
        const int64_t from = first->generation - search->start.generation;
        const bool better =
            best.period == 0 || period < best.period || (period == best.period && from < best.from);
        if (first->hash == second->hash && better) {
            const bool moves = first->x != second->x || first->y != second->y;
            const IdentityKind kind = moves        ? IDENTITY_SPACESHIP
                                      : period > 1 ? IDENTITY_OSCILLATOR
                                                   : IDENTITY_STILL_LIFE;
            best = (Identity){kind, from, period, second->x - first->x, second->y - first->y};
        }
    }
    return best;
}

/* A repeat seen early in a round may span several periods. It proves that the next round will see a single
 * one. */
static bool find_period(PeriodSearch *search, Identity *identity, Error *error) {
    bool done = advance_and_record(search, 0, error);
    for (int64_t stride = FIRST_STRIDE; done; stride *= 2) {
        const int64_t horizon = MIN(stride * stride, search->limit);
        done = sample_up_to(search, horizon, stride, error);
        *identity = is_dead(search) ? (Identity){.kind = IDENTITY_DIES, .from = elapsed(search)}
                                    : closest_repeat(search);
        const bool sure = identity->kind != IDENTITY_UNKNOWN && identity->from + identity->period <= horizon;
        if (sure || is_dead(search) || horizon == search->limit) {
            break;
        }
    }
    return done;
}

/* Whether the universe is already what `identity` says. It runs on by a period. */
static bool has_begun(PeriodSearch *search, const Identity *identity, bool *begun, Error *error) {
    Sample before = {0};
    Sample after = {0};
    if (identity->kind == IDENTITY_DIES) {
        *begun = is_dead(search);
        return true;
    }
    const bool done = take_sample(search, &before, error) && advance(search, identity->period, error) &&
                      take_sample(search, &after, error);
    *begun = before.hash == after.hash;
    return done;
}

static bool go_to(PeriodSearch *search, int64_t generations, Error *error) {
    return universe_set(search->universe, &search->early, error) &&
           advance(search, generations - elapsed(search), error);
}

/* Narrows down the first generation of what `identity` says, between `low` and `identity->from`. */
static bool bisect(PeriodSearch *search, Identity *identity, int64_t *low, Error *error) {
    const int64_t middle = *low + (identity->from - *low) / 2;
    if (!go_to(search, middle, error)) {
        return false;
    }
    UniverseState spare = *universe_state(search->universe);
    if (!node_hold(search->store, spare.tree.root, error)) {
        return false;
    }
    bool begun = false;
    const bool done = has_begun(search, identity, &begun, error);
    if (begun) {
        identity->from = middle;
    } else {
        const UniverseState passed = search->early;
        search->early = spare;
        spare = passed;
        *low = middle + 1;
    }
    node_release(search->store, spare.tree.root);
    return done;
}

static bool run_search(PeriodSearch *search, Identity *identity, Buffer *apgcode, Error *error) {
    bool done = universe_set(search->universe, &search->start, error) && find_period(search, identity, error);
    for (int64_t low = 0; done && low < identity->from;) {
        done = bisect(search, identity, &low, error);
    }
    if (identity->from + identity->period > search->limit) {
        *identity = (Identity){0};
    }
    const Rule plain = rule_without_marks(&search->start.rule);
    if (!done || !apgcode || identity->period == 0 || plain.states > 2 || plain.file ||
        search->walls.root != NODE_EMPTY) {
        return done;
    }
    return go_to(search, identity->from, error) &&
           apgcode_write(search->store, search->universe, identity, &search->quiet, apgcode, error);
}

bool identify(NodeStore *store, const UniverseState *start, int64_t generations, const Host *host,
              Identity *identity, Buffer *apgcode, Error *error) {
    /* Only the generation's parity matters. Counting from there leaves room to look past the limit. */
    const UniverseState first = {start->tree, start->rule, start->generation % 2};
    PeriodSearch search = {.store = store,
                           .host = host,
                           .quiet = host ? *host : (Host){0},
                           .start = first,
                           .early = {TREE_EMPTY, first.rule, first.generation},
                           .walls = TREE_EMPTY,
                           .limit = CLAMP(generations, 0, LIFE_LIMIT / 4)};
    search.quiet.progress = NULL;
    if (!node_hold(store, first.tree.root, error)) {
        return false;
    }
    search.universe = universe_create(store, error);
    const bool done = search.universe && tree_keep(store, &search.early.tree, first.tree, error) &&
                      tree_keep(store, &search.walls, states_walls(store, &first), error) &&
                      run_search(&search, identity, apgcode, error) && node_store_check(store, error);
    node_release(store, search.walls.root);
    node_release(store, search.early.tree.root);
    node_release(store, first.tree.root);
    universe_free(search.universe);
    free(search.samples);
    return done;
}
