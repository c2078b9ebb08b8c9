#include "core/life/document/trail.h"

#include "core/life/engine/universe.h"
#include "core/life/store/tree_edit.h"

#include <stdlib.h>

/* One replay is at most this many generations, and this many cells in all of them together. */
enum { LONGEST_REPLAY = 10000, MOST_REPLAYED_CELLS = 10000000 };

void trail_clear(Trail *trail, NodeStore *store) {
    if (trail->has_begun) {
        node_release(store, trail->state.tree.root);
        node_release(store, trail->past.root);
        for (size_t i = 0; i < OLDEST_AGE; i++) {
            node_release(store, trail->recent[i].root);
        }
    }
    *trail = (Trail){0};
}

static bool reach(Trail *trail, NodeStore *store, const UniverseState *state, Error *error) {
    if (!tree_keep(store, &trail->state.tree, state->tree, error)) {
        return false;
    }
    trail->state = *state;
    return true;
}

static bool begin(Trail *trail, NodeStore *store, const UniverseState *state, Error *error) {
    trail_clear(trail, store);
    *trail = (Trail){true, state->generation, .state.tree = TREE_EMPTY, .past = TREE_EMPTY};
    for (size_t i = 0; i < OLDEST_AGE; i++) {
        trail->recent[i] = TREE_EMPTY;
    }
    return reach(trail, store, state, error);
}

static bool can_replay(NodeStore *store, const UniverseState *from, const UniverseState *to) {
    const int64_t gap = to->generation - from->generation;
    const Uint128 cells = MAX(tree_population(store, from->tree), tree_population(store, to->tree));
    return gap <= 1 || (gap <= LONGEST_REPLAY && cells <= (Uint128)(MOST_REPLAYED_CELLS / gap));
}

static bool remember(Trail *trail, NodeStore *store, Error *error) {
    bool done = tree_keep(store, &trail->past, tree_union(store, trail->past, trail->state.tree), error);
    for (size_t i = OLDEST_AGE; done && i-- > 0;) {
        done = tree_keep(store, &trail->recent[i], i > 0 ? trail->recent[i - 1] : trail->state.tree, error);
    }
    return done;
}

/* A generation in which the pattern was edited counts as the edit left it. */
static bool replay(Trail *trail, NodeStore *store, const History *history, Error *error) {
    Universe *universe = universe_create(store, error);
    bool done = universe != NULL;
    while (done && trail->state.generation < history_generation(history)) {
        const UniverseState *edit =
            segment_origin(segment_containing(history_segment(history), trail->state.generation));
        done = (edit->generation != trail->state.generation || reach(trail, store, edit, error)) &&
               remember(trail, store, error) && universe_set(universe, &trail->state, error) &&
               universe_advance(universe, 1, NULL, error) &&
               reach(trail, store, universe_state(universe), error);
    }
    universe_free(universe);
    return done;
}

bool trail_follow(Trail *trail, NodeStore *store, const History *history, Error *error) {
    const UniverseState *now = &history_now(history)->state;
    const bool goes_on = trail->has_begun && trail->state.generation <= now->generation;
    const bool done = (goes_on || begin(trail, store, history_start(history), error)) &&
                      (can_replay(store, &trail->state, now) || begin(trail, store, now, error)) &&
                      (trail->state.generation == now->generation || replay(trail, store, history, error));
    if (!done) {
        trail_clear(trail, store);
    }
    return done;
}

/* Turns shade `from` into `to` wherever the tree has cells. */
static void reshade(NodeStore *store, Tree tree, Viewport viewport, int32_t from, int32_t to,
                    uint8_t scratch[], uint8_t shades[]) {
    render_cells(store, tree, viewport, scratch);
    for (size_t i = 0, count = viewport_block_count(viewport); i < count; i++) {
        shades[i] = shades[i] == from && scratch[i] != SHADE_EMPTY ? (uint8_t)to : shades[i];
    }
}

bool trail_render(const Trail *trail, NodeStore *store, Viewport viewport, uint8_t shades[], Error *error) {
    const size_t count = viewport_block_count(viewport);
    uint8_t *scratch = malloc_or_fail(count + 1, error);
    if (!scratch) {
        return false;
    }
    reshade(store, trail->past, viewport, SHADE_EMPTY, SHADE_TRAIL, scratch, shades);
    if (viewport.level == 0) {
        for (size_t i = 0; i < count; i++) {
            shades[i] = shades[i] == SHADE_FULL ? SHADE_AGES : shades[i];
        }
        for (int32_t age = 0; age < OLDEST_AGE; age++) {
            reshade(store, trail->recent[age], viewport, SHADE_AGES + age, SHADE_AGES + age + 1, scratch,
                    shades);
        }
    }
    free(scratch);
    return true;
}
