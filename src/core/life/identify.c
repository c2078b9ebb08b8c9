/* Looking at every generation would throw away the engines' speed. To learn whether a pattern repeats by some
 * horizon, we look once in every n generations up to it, and then at n generations in a row, where n is about
 * the horizon's square root: any period is the distance between two of those sightings. The horizon starts
 * near and recedes. Once the period is known, bisection finds where it begins. */
#include "core/life/identify.h"

#include "core/life/canonical_code.h"
#include "core/life/fingerprint.h"

#include <stdlib.h>

enum { FIRST_STRIDE = 2 };

typedef struct Sighting {
    uint64_t hash; /* equal for two generations that have the same future, apart from where it lies */
    int64_t generation;
    int64_t x;
    int64_t y;
} Sighting;

typedef struct Inquiry {
    NodeStore *store;
    Universe *universe;
    const Host *host;
    Host quiet;          /* the same, without the engines' own progress */
    UniverseState start; /* held */
    UniverseState early; /* held; a generation that is known not to repeat, or else the start */
    int64_t limit;
    Sighting *sightings;
    size_t count;
    size_t capacity;
} Inquiry;

static bool advance(Inquiry *inquiry, int64_t generations, Error *error) {
    return universe_advance(inquiry->universe, generations, &inquiry->quiet, error);
}

/* A place matters along a bounded axis, and an odd generation does if the rule alternates. */
static bool sight(Inquiry *inquiry, Sighting *sighting, Error *error) {
    const UniverseState *state = universe_state(inquiry->universe);
    const Topology *topology = &state->rule.topology;
    const Fingerprint print = fingerprint_of(inquiry->store, state->tree);
    const bool odd = rule_alternates(&state->rule) && state->generation % 2 != 0;
    const uint64_t x = topology->width > 0 ? (uint64_t)(print.box.left - topology_left(topology)) : 0;
    const uint64_t y = topology->height > 0 ? (uint64_t)(print.box.top - topology_top(topology)) : 0;
    const uint64_t hash = print.hash ^ (x << 32 | y << 1 | odd);
    *sighting = (Sighting){hash, state->generation, print.box.left, print.box.top};
    return node_store_check(inquiry->store, error);
}

static bool is_dead(const Inquiry *inquiry) {
    return universe_state(inquiry->universe)->tree.root == NODE_EMPTY;
}

static int64_t elapsed(const Inquiry *inquiry) {
    return universe_state(inquiry->universe)->generation - inquiry->start.generation;
}

static bool advance_and_record(Inquiry *inquiry, int64_t generations, Error *error) {
    if (!ARRAY_RESERVE(inquiry->sightings, inquiry->capacity, inquiry->count + 1)) {
        return error_out_of_memory(error);
    }
    return host_continue(inquiry->host, MIN((double)elapsed(inquiry) / (double)(inquiry->limit + 1), 1),
                         error) &&
           advance(inquiry, generations, error) &&
           sight(inquiry, &inquiry->sightings[inquiry->count++], error);
}

/* Goes on from where the universe is. Earlier rounds' sightings lie closer together, and still serve. */
static bool survey(Inquiry *inquiry, int64_t horizon, int64_t stride, Error *error) {
    bool done = true;
    while (done && elapsed(inquiry) < horizon && !is_dead(inquiry)) {
        done = advance_and_record(inquiry,
                                  MIN(stride - elapsed(inquiry) % stride, horizon - elapsed(inquiry)), error);
    }
    while (done && elapsed(inquiry) < horizon + stride && !is_dead(inquiry)) {
        done = advance_and_record(inquiry, 1, error);
    }
    return done;
}

static int compare_sightings(const void *left_item, const void *right_item) {
    const Sighting *left = left_item;
    const Sighting *right = right_item;
    if (left->hash != right->hash) {
        return left->hash < right->hash ? -1 : 1;
    }
    return (left->generation > right->generation) - (left->generation < right->generation);
}

/* The two like sightings that lie closest, and in `from` a generation that is known to repeat. */
static Identity closest_repeat(Inquiry *inquiry) {
    Identity best = {0};
    qsort(inquiry->sightings, inquiry->count, sizeof *inquiry->sightings, compare_sightings);
    for (size_t i = 1; i < inquiry->count; i++) {
        const Sighting *first = &inquiry->sightings[i - 1];
        const Sighting *second = &inquiry->sightings[i];
        const int64_t period = second->generation - first->generation;
        const int64_t from = first->generation - inquiry->start.generation;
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
static bool find_period(Inquiry *inquiry, Identity *identity, Error *error) {
    bool done = advance_and_record(inquiry, 0, error);
    for (int64_t stride = FIRST_STRIDE; done; stride *= 2) {
        const int64_t horizon = MIN(stride * stride, inquiry->limit);
        done = survey(inquiry, horizon, stride, error);
        *identity = is_dead(inquiry) ? (Identity){.kind = IDENTITY_DIES, .from = elapsed(inquiry)}
                                     : closest_repeat(inquiry);
        const bool sure = identity->kind != IDENTITY_UNKNOWN && identity->from + identity->period <= horizon;
        if (sure || is_dead(inquiry) || horizon == inquiry->limit) {
            break;
        }
    }
    return done;
}

/* Whether the universe is already what `identity` says. It runs on by a period. */
static bool has_begun(Inquiry *inquiry, const Identity *identity, bool *begun, Error *error) {
    Sighting before = {0};
    Sighting after = {0};
    if (identity->kind == IDENTITY_DIES) {
        *begun = is_dead(inquiry);
        return true;
    }
    const bool done = sight(inquiry, &before, error) && advance(inquiry, identity->period, error) &&
                      sight(inquiry, &after, error);
    *begun = before.hash == after.hash;
    return done;
}

static bool go_to(Inquiry *inquiry, int64_t generations, Error *error) {
    return universe_set(inquiry->universe, &inquiry->early, error) &&
           advance(inquiry, generations - elapsed(inquiry), error);
}

/* Narrows down the first generation of what `identity` says, between `low` and `identity->from`. */
static bool probe(Inquiry *inquiry, Identity *identity, int64_t *low, Error *error) {
    const int64_t middle = *low + (identity->from - *low) / 2;
    if (!go_to(inquiry, middle, error)) {
        return false;
    }
    UniverseState spare = *universe_state(inquiry->universe);
    if (!node_hold(inquiry->store, spare.tree.root, error)) {
        return false;
    }
    bool begun = false;
    const bool done = has_begun(inquiry, identity, &begun, error);
    if (begun) {
        identity->from = middle;
    } else {
        const UniverseState passed = inquiry->early;
        inquiry->early = spare;
        spare = passed;
        *low = middle + 1;
    }
    node_release(inquiry->store, spare.tree.root);
    return done;
}

static bool inquire(Inquiry *inquiry, Identity *identity, Buffer *apgcode, Error *error) {
    bool done =
        universe_set(inquiry->universe, &inquiry->start, error) && find_period(inquiry, identity, error);
    for (int64_t low = 0; done && low < identity->from;) {
        done = probe(inquiry, identity, &low, error);
    }
    if (identity->from + identity->period > inquiry->limit) {
        *identity = (Identity){0};
    }
    if (!done || !apgcode || identity->period == 0) {
        return done;
    }
    return go_to(inquiry, identity->from, error) &&
           canonical_code_write(inquiry->store, inquiry->universe, identity, &inquiry->quiet, apgcode, error);
}

bool identify(NodeStore *store, const UniverseState *start, int64_t generations, const Host *host,
              Identity *identity, Buffer *apgcode, Error *error) {
    /* Only the generation's parity matters. Counting from there leaves room to look past the limit. */
    const UniverseState first = {start->tree, start->rule, start->generation % 2};
    Inquiry inquiry = {.store = store,
                       .host = host,
                       .quiet = host ? *host : (Host){0},
                       .start = first,
                       .early = first,
                       .limit = CLAMP(generations, 0, LIFE_LIMIT / 4)};
    inquiry.quiet.progress = NULL;
    if (!node_hold(store, first.tree.root, error)) {
        return false;
    }
    bool done = node_hold(store, first.tree.root, error);
    if (done) {
        inquiry.universe = universe_create(store, error);
        done = inquiry.universe && inquire(&inquiry, identity, apgcode, error);
        node_release(store, inquiry.early.tree.root);
    }
    node_release(store, first.tree.root);
    universe_free(inquiry.universe);
    free(inquiry.sightings);
    return done;
}
